package android.internal.keystore;

import java.security.Provider;
import java.util.ArrayList;
import java.util.List;

/** The provider that works with the keys of AndroidKeyStore. It takes no others. */
@SuppressWarnings("serial")
public final class OperationsProvider extends Provider {

    public OperationsProvider() {
        super("AndroidKeyStoreBCWorkaround", "1.0", "Android KeyStore security provider to work around Bouncy Castle");
        List<String> ciphers = new ArrayList<>(
            List.of(
                "AES/ECB/NoPadding",
                "AES/ECB/PKCS5Padding",
                "AES/CBC/NoPadding",
                "AES/CBC/PKCS5Padding",
                "AES/CTR/NoPadding",
                "AES/GCM/NoPadding",
                "RSA/ECB/NoPadding",
                "RSA/ECB/PKCS1Padding",
                "RSA/ECB/OAEPPadding"
            )
        );
        List<String> signatures = new ArrayList<>(List.of("NONEwithRSA", "MD5withRSA", "NONEwithECDSA"));
        for (String size : List.of("1", "224", "256", "384", "512")) {
            ciphers.add("RSA/ECB/OAEPWithSHA-" + size + "AndMGF1Padding");
            for (String kind : List.of("RSA", "RSA/PSS", "ECDSA")) signatures.add("SHA" + size + "with" + kind);
        }
        for (String name : ciphers) putService(new MadeService(this, "Cipher", name, StoredKeyCipher::new));
        for (String name : signatures) putService(new MadeService(this, "Signature", name, StoredKeySignature::new));
        for (String name : KeysProvider.HMACS) putService(new MadeService(this, "Mac", name, StoredKeyMac::new));
    }
}
