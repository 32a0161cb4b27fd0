package jdk.internal.libcore.crypto;

import java.util.List;
import jdk.internal.dextab.Android;

/** Android's cut of Bouncy Castle. It has what Conscrypt lacks: old ciphers, passwords and key stores. */
@SuppressWarnings("serial")
final class BouncyCastle extends ListedProvider {

    /** The targetSdkVersion from which an app cannot ask this provider for what Conscrypt has. */
    private static final int WITHOUT_DUPLICATES = 28;

    private final Conscrypt conscrypt;

    BouncyCastle(Conscrypt conscrypt) {
        super("BC", "1.68", "BouncyCastle Security Provider v1.68");
        this.conscrypt = conscrypt;
        add("Cipher", "AES, BLOWFISH, DES, DESEDE", (name, parameter) ->
            new BlockCipher(name, BlockCipher.Words.BOUNCY_CASTLE)
        );
        add("Cipher", "RSA", (name, parameter) -> new RsaCipher("NoPadding", true));
        addJdks("Cipher", "AESWRAP, DESEDEWRAP");
        addJdks("KeyGenerator", "BLOWFISH, DES");
        addJdks("SecretKeyFactory", "DES");
        addJdks("AlgorithmParameters", "BLOWFISH, DES, DH DiffieHellman, DSA");
        addJdks("AlgorithmParameterGenerator", "DH DiffieHellman, DSA");
        addJdks("KeyAgreement", "DH DiffieHellman");
        addJdks("KeyFactory", "DH DiffieHellman, DSA, RSA");
        addJdks("KeyPairGenerator", "DH DiffieHellman, DSA");
        addJdks("Signature", "SHA1withDSA DSA, SHA224withDSA, SHA256withDSA, NONEwithDSA RAWDSA");
        addJdks("CertStore", "Collection");
        addJdks("CertificateFactory", "X.509 X509");
        addJdks("KeyStore", "PKCS12 BCPKCS12 PKCS12-DEF");
        add("KeyStore", "BKS", (name, parameter) -> new BksKeyStore());
        addPasswords();
    }

    private void addPasswords() {
        for (PasswordScheme scheme : PasswordScheme.ALL) {
            add("SecretKeyFactory", scheme.names(), (name, parameter) -> new PasswordKeys(scheme));
            if (scheme.cipher() != null) {
                add("Cipher", scheme.names(), (name, parameter) -> new PasswordCipher(scheme));
                addJdks("AlgorithmParameters", scheme.names(), "PBE");
            }
        }
        addJdks("AlgorithmParameters", "PKCS12PBE", "PBE");
        addJdks("Mac", "PBEWITHHMACSHA1 PBEWITHHMACSHA", "HmacPBESHA1");
        for (String size : List.of("1", "224", "256", "384", "512")) {
            String withAes = "PBEWithHmacSHA%AndAES_128, PBEWithHmacSHA%AndAES_256".replace("%", size);
            addJdks("SecretKeyFactory", "PBKDF2WithHmacSHA" + size + ", " + withAes);
            addJdks("AlgorithmParameters", withAes);
        }
    }

    @Override
    public Service getService(String type, String algorithm) {
        Service service = super.getService(type, algorithm);
        boolean mayDuplicate = Android.targetsBelow(WITHOUT_DUPLICATES) && !type.equalsIgnoreCase("Cipher");
        return service == null && mayDuplicate ? conscrypt.getService(type, algorithm) : service;
    }
}
