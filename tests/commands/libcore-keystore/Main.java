import android.security.keystore.*;
import java.io.*;
import java.security.*;
import java.security.interfaces.*;
import java.security.spec.*;
import java.util.*;
import java.util.concurrent.Callable;
import javax.crypto.*;
import javax.crypto.spec.*;
import javax.net.ssl.*;

public class Main {

    static final String STORE = "AndroidKeyStore";
    static final int CRYPTS = KeyProperties.PURPOSE_ENCRYPT | KeyProperties.PURPOSE_DECRYPT;

    static void show(String name, Callable<Object> code) {
        try {
            System.out.println(name + ": " + code.call());
        } catch (Exception e) {
            System.out.println(name + ": " + e.getClass().getSimpleName());
        }
    }

    static KeyStore store() throws Exception {
        KeyStore store = KeyStore.getInstance(STORE);
        store.load(null);
        return store;
    }

    static SecretKey secret(String algorithm, KeyGenParameterSpec.Builder spec) throws Exception {
        KeyGenerator generator = KeyGenerator.getInstance(algorithm, STORE);
        generator.init(spec.build());
        return generator.generateKey();
    }

    static KeyPair pair(String algorithm, KeyGenParameterSpec.Builder spec) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, STORE);
        generator.initialize(spec.build());
        return generator.generateKeyPair();
    }

    static Cipher cipher(String name, int mode, Key key, AlgorithmParameterSpec spec) throws Exception {
        Cipher cipher = Cipher.getInstance(name);
        cipher.init(mode, key, spec);
        return cipher;
    }

    static String seal() throws Exception {
        Key key = secret(
            "AES",
            new KeyGenParameterSpec.Builder("notes", CRYPTS).setBlockModes("GCM").setEncryptionPaddings("NoPadding")
        );
        Cipher cipher = cipher("AES/GCM/NoPadding", Cipher.ENCRYPT_MODE, key, null);
        return HexFormat.of().formatHex(cipher.getIV()) + HexFormat.of().formatHex(cipher.doFinal("kept".getBytes()));
    }

    static String open(String hex) throws Exception {
        byte[] sealed = HexFormat.of().parseHex(hex);
        Key key = store().getKey("notes", null);
        if (key == null) return "no key";
        return new String(
            cipher("AES/GCM/NoPadding", Cipher.DECRYPT_MODE, key, new GCMParameterSpec(128, sealed, 0, 12)).doFinal(
                sealed,
                12,
                sealed.length - 12
            )
        );
    }

    static void keyStore() throws Exception {
        seal();
        Key key = store().getKey("notes", null);
        show("its bytes", key::getEncoded);
        show("its size", () ->
            (
                (KeyInfo) SecretKeyFactory.getInstance("AES", STORE).getKeySpec((SecretKey) key, KeyInfo.class)
            ).getKeySize()
        );
        show("another mode", () -> cipher("AES/CBC/PKCS7Padding", Cipher.ENCRYPT_MODE, key, null));
        show("the caller's IV", () ->
            cipher("AES/GCM/NoPadding", Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, new byte[12]))
        );
        show("no lock screen", () ->
            secret("AES", new KeyGenParameterSpec.Builder("a", CRYPTS).setUserAuthenticationRequired(true))
        );
        show("no StrongBox", () ->
            secret("AES", new KeyGenParameterSpec.Builder("a", CRYPTS).setIsStrongBoxBacked(true))
        );
        show("HMAC", () -> {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(secret("HmacSHA256", new KeyGenParameterSpec.Builder("mac", KeyProperties.PURPOSE_SIGN)));
            return mac.doFinal().length;
        });
        show("signature", () -> {
            pair("EC", new KeyGenParameterSpec.Builder("id", KeyProperties.PURPOSE_SIGN).setDigests("SHA-256"));
            KeyStore.PrivateKeyEntry entry = (KeyStore.PrivateKeyEntry) store().getEntry("id", null);
            Signature signer = Signature.getInstance("SHA256withECDSA");
            signer.initSign(entry.getPrivateKey());
            Signature checker = Signature.getInstance("SHA256withECDSA");
            checker.initVerify(entry.getCertificate());
            entry.getCertificate().verify(entry.getCertificate().getPublicKey());
            return checker.verify(signer.sign());
        });
        KeyPair rsa = pair(
            "RSA",
            new KeyGenParameterSpec.Builder("rsa", CRYPTS).setKeySize(1024).setEncryptionPaddings("OAEPPadding")
        );
        String oaep = "RSA/ECB/OAEPWithSHA-256AndMGF1Padding";
        OAEPParameterSpec sha1Mask = new OAEPParameterSpec(
            "SHA-256",
            "MGF1",
            MGF1ParameterSpec.SHA1,
            PSource.PSpecified.DEFAULT
        );
        for (OAEPParameterSpec spec : Arrays.asList(sha1Mask, null)) {
            byte[] sealed = cipher(oaep, Cipher.ENCRYPT_MODE, rsa.getPublic(), spec).doFinal(new byte[3]);
            show(
                spec == null ? "OAEP, masked by default" : "OAEP, masked with SHA-1",
                () -> cipher(oaep, Cipher.DECRYPT_MODE, rsa.getPrivate(), null).doFinal(sealed).length
            );
        }
        store().deleteEntry("notes");
        show("deleted", () -> cipher("AES/GCM/NoPadding", Cipher.ENCRYPT_MODE, key, null));
        show("aliases", () -> Collections.list(store().aliases()));
    }

    static long seeded() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(1);
        return random.nextLong();
    }

    static void providers() throws Exception {
        show("providers", () -> Arrays.stream(Security.getProviders()).map(Provider::getName).toList());
        for (Provider provider : Security.getProviders()) {
            for (Provider.Service service : provider.getServices()) {
                if (!service.getType().equals("CertStore")) service.newInstance(null);
            }
        }
        show("not on Android", () -> MessageDigest.getInstance("SHA3-256"));
        show("no longer in BC", () -> MessageDigest.getInstance("SHA-256", "BC"));
        show("by identifier", () -> MessageDigest.getInstance("2.16.840.1.101.3.4.2.1").getDigestLength());
        show("a seed repeats", () -> seeded() == seeded());
        show("AES key", () -> KeyGenerator.getInstance("AES").generateKey().getEncoded().length);
        show("EC key", () ->
            ((ECKey) KeyPairGenerator.getInstance("EC").generateKeyPair().getPublic())
                .getParams()
                .getOrder()
                .bitLength()
        );
        show("default store", KeyStore::getDefaultType);
        show("PKCS 12", () -> {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, null);
            store.setCertificateEntry("id", store().getCertificate("id"));
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            store.store(file, "word".toCharArray());
            store.load(new ByteArrayInputStream(file.toByteArray()), "word".toCharArray());
            return store.size();
        });
        show("TLS", () -> {
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init((KeyStore) null);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return (
                context.getProvider().getName() + " " + (context.getSocketFactory().getDefaultCipherSuites().length > 0)
            );
        });
    }

    public static void main(String[] args) throws Exception {
        keyStore();
        providers();
    }
}
