import java.security.*;
import java.security.spec.*;
import java.util.*;
import javax.crypto.*;
import javax.crypto.spec.*;

public class Main {

    static final byte[] TEXT = "Meet me at the old bridge.".getBytes(),
        KEY = "0123456789abcdefghijklmnopqrstuv".getBytes();

    static void show(String what, byte[] bytes) {
        System.out.println(what + " " + HexFormat.of().formatHex(bytes));
    }

    static void cipher(String name, int keyLength, AlgorithmParameterSpec spec) throws Exception {
        Cipher cipher = Cipher.getInstance(name);
        Key key = new SecretKeySpec(KEY, 0, keyLength, name.split("[/-]")[0]);
        cipher.init(Cipher.ENCRYPT_MODE, key, spec);
        byte[] secret = cipher.doFinal(TEXT);
        show(name, secret);
        cipher = Cipher.getInstance(name);
        cipher.init(Cipher.DECRYPT_MODE, key, spec);
        System.out.println(new String(cipher.doFinal(secret)));
    }

    public static void main(String[] args) throws Exception {
        for (String name : List.of("MD5", "SHA-1", "SHA-256", "SHA3-224")) {
            show(name, MessageDigest.getInstance(name).digest(TEXT));
        }
        cipher("AES", 32, null);
        cipher("AES/CBC/PKCS5Padding", 16, new IvParameterSpec(KEY, 0, 16));
        cipher("AES/GCM/NoPadding", 16, new GCMParameterSpec(128, KEY, 0, 12));
        cipher("DESede/CBC/PKCS5Padding", 24, new IvParameterSpec(KEY, 0, 8));
        cipher("ChaCha20-Poly1305", 32, new IvParameterSpec(KEY, 0, 12));
        show(
            "PBKDF2",
            SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                .generateSecret(new PBEKeySpec("pw".toCharArray(), KEY, 5, 128))
                .getEncoded()
        );

        SecureRandom repeatable = SecureRandom.getInstance("SHA1PRNG");
        repeatable.setSeed(KEY);
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(512, repeatable);
        KeyPair pair = generator.generateKeyPair();
        Signature signature = Signature.getInstance("SHA256withRSA");
        signature.initSign(pair.getPrivate());
        signature.update(TEXT);
        show("signature", signature.sign());

        System.out.println(new SecureRandom().nextLong() != SecureRandom.getInstanceStrong().nextLong());
        System.out.println(new SecureRandom().generateSeed(8).length + " " + UUID.randomUUID().version());
    }
}
