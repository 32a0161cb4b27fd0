package jdk.internal.libcore.crypto;

import java.security.MessageDigest;
import java.security.SignatureSpiHooks;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.List;

/** The provider that serves most requests on a device, where it is built on BoringSSL. */
@SuppressWarnings("serial")
final class Conscrypt extends ListedProvider {

    private static final List<String> SHA_SIZES = List.of("1", "224", "256", "384", "512");

    Conscrypt() {
        super("AndroidOpenSSL", "1.0", "Android's OpenSSL-backed security provider");
        addJdks("MessageDigest", "MD5, SHA-1 SHA1 SHA, SHA-224 SHA224, SHA-256 SHA256, SHA-384 SHA384, SHA-512 SHA512");
        add("SecureRandom", "SHA1PRNG", (name, parameter) -> new SystemRandom());
        add("Mac", "AESCMAC", (name, parameter) -> new AesCmac());
        addHmac("MD5", 128);
        for (String size : SHA_SIZES) {
            addHmac("SHA" + size, size.equals("1") ? 160 : Integer.parseInt(size));
            addSignatures(size);
        }
        addJdks("Signature", "MD5withRSA MD5withRSAEncryption MD5/RSA, NONEwithRSA, NONEwithECDSA");
        addJdks("Signature", "SHA1withECDSA ECDSA ECDSAwithSHA1");
        addCiphers();
        addKeys();
        addJdks("AlgorithmParameters", "AES, DESEDE TDEA, GCM, OAEP, EC");
        addJdks("AlgorithmParameters", "PSS", "RSASSA-PSS");
        addJdks("AlgorithmParameters", "ChaCha20", "ChaCha20-Poly1305");
        addJdks("CertificateFactory", "X509 X.509");
        add("SSLContext", "TLS, SSL, TLSv1, TLSv1.1, TLSv1.2, TLSv1.3, Default", (name, parameter) ->
            AndroidProviders.ofFramework("com.android.org.conscrypt.OpenSSLContextImpl", name)
        );
    }

    private void addHmac(String digest, int bits) {
        String names = "Hmac" + digest + " HMAC-" + digest + " HMAC/" + digest;
        addJdks("Mac", names);
        add("KeyGenerator", names, (name, parameter) -> new RandomKeys(name, bits));
    }

    private void addSignatures(String size) {
        String sha = "SHA" + size;
        String digest = "SHA-" + size;
        addJdks("Signature", sha + "withRSA " + sha + "withRSAEncryption " + sha + "/RSA " + digest + "/RSA");
        if (!size.equals("1")) addJdks("Signature", sha + "withECDSA " + sha + "/ECDSA");
        add("Signature", sha + "withRSA/PSS " + sha + "withRSAandMGF1", (name, parameter) -> {
            int saltLength = MessageDigest.getInstance(digest).getDigestLength();
            Object pss = JdkProviders.implementation("Signature", "RSASSA-PSS", null);
            ((SignatureSpiHooks) pss).engineSetParameter(
                new PSSParameterSpec(digest, "MGF1", new MGF1ParameterSpec(digest), saltLength, 1)
            );
            return pss;
        });
    }

    private void addCiphers() {
        Maker block = (name, parameter) -> new BlockCipher(name, BlockCipher.Words.CONSCRYPT);
        for (String aes : List.of("AES", "AES_128", "AES_256")) {
            add(
                "Cipher",
                "%/ECB/NoPadding, %/ECB/PKCS5Padding, %/CBC/NoPadding, %/CBC/PKCS5Padding, %/GCM/NoPadding".replace(
                    "%",
                    aes
                ),
                block
            );
        }
        add("Cipher", "AES/CTR/NoPadding, DESEDE/CBC/NoPadding, DESEDE/CBC/PKCS5Padding", block);
        add("Cipher", "ARC4 ARCFOUR RC4, ChaCha20, ChaCha20/Poly1305/NoPadding ChaCha20-Poly1305", (name, parameter) ->
            new StreamCipher(name)
        );
        Maker rsa = (name, parameter) -> new RsaCipher(name.substring("RSA/ECB/".length()), false);
        add("Cipher", "RSA/ECB/NoPadding, RSA/ECB/PKCS1Padding, RSA/ECB/OAEPPadding", rsa);
        for (String size : SHA_SIZES) {
            add("Cipher", "RSA/ECB/OAEPWithSHA-" + size + "AndMGF1Padding", rsa);
            addJdks("Cipher", "PBEWithHmacSHA%AndAES_128, PBEWithHmacSHA%AndAES_256".replace("%", size));
        }
    }

    private void addKeys() {
        add("KeyGenerator", "AES, ARC4 RC4", (name, parameter) -> new RandomKeys(name, 128));
        addJdks("KeyGenerator", "ChaCha20, DESEDE TDEA");
        add("KeyPairGenerator", "RSA", (name, parameter) -> new KeyPairs(name, 2048));
        add("KeyPairGenerator", "EC", (name, parameter) -> new KeyPairs(name, 256));
        addJdks("KeyPairGenerator", "XDH X25519");
        addJdks("KeyFactory", "RSA, EC, XDH X25519");
        addJdks("SecretKeyFactory", "DESEDE TDEA");
        addJdks("KeyAgreement", "ECDH, XDH X25519");
    }
}
