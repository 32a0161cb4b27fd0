package android.internal.keystore;

import java.security.Provider;
import java.util.List;
import java.util.stream.Stream;

/** The provider "AndroidKeyStore", which makes and keeps keys that an app can use and cannot read. */
@SuppressWarnings("serial")
public final class KeysProvider extends Provider {

    static final List<String> HMACS = List.of("HmacSHA1", "HmacSHA224", "HmacSHA256", "HmacSHA384", "HmacSHA512");

    public KeysProvider() {
        super("AndroidKeyStore", "1.0", "Android KeyStore security provider");
        putService(new MadeService(this, "KeyStore", "AndroidKeyStore", name -> new Store()));
        for (String algorithm : Stream.concat(Stream.of("AES"), HMACS.stream()).toList()) {
            putService(new MadeService(this, "KeyGenerator", algorithm, SecretKeys::new));
            putService(new MadeService(this, "SecretKeyFactory", algorithm, name -> new Describers.OfSecretKeys()));
        }
        for (String algorithm : List.of("RSA", "EC")) {
            putService(new MadeService(this, "KeyPairGenerator", algorithm, KeyPairs::new));
            putService(new MadeService(this, "KeyFactory", algorithm, name -> new Describers.OfPrivateKeys()));
        }
    }
}
