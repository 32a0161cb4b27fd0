import java.io.*;
import java.nio.file.*;
import java.security.*;
import java.util.*;
import javax.crypto.*;
import javax.crypto.spec.*;

/**
 * Each line of cases.txt is a kind of work and an algorithm. The expected output is that of Bouncy Castle 1.72 on
 * HotSpot, which also wrote the key store.
 */
public class Main {

    static final HexFormat HEX = HexFormat.of();
    static final byte[] TEXT = "twenty bytes of text".getBytes();
    static final byte[] SALT = "saltsalt".getBytes();
    static final char[] PASSWORD = "swordfish".toCharArray();

    static byte[] bytes(String length) {
        return Arrays.copyOf("0123456789abcdefghijklmnopqrstuv".getBytes(), Integer.parseInt(length));
    }

    /** Encrypts at once, and decrypts a byte at a time. */
    static String roundTrip(String name, Key key, java.security.spec.AlgorithmParameterSpec spec) throws Exception {
        Cipher cipher = Cipher.getInstance(name);
        cipher.init(Cipher.ENCRYPT_MODE, key, spec);
        byte[] sealed = cipher.doFinal(TEXT);
        cipher.init(Cipher.DECRYPT_MODE, key, spec);
        ByteArrayOutputStream opened = new ByteArrayOutputStream();
        try (OutputStream out = new CipherOutputStream(opened, cipher)) {
            for (byte b : sealed) out.write(b);
        }
        return HEX.formatHex(sealed) + " " + Arrays.equals(opened.toByteArray(), TEXT);
    }

    static String password(String name) throws Exception {
        SecretKeyFactory factory = SecretKeyFactory.getInstance(name);
        String salted = roundTrip(name, factory.generateSecret(new PBEKeySpec(PASSWORD, SALT, 3, 128)), null);
        return (
            salted +
            " " +
            salted.equals(
                roundTrip(name, factory.generateSecret(new PBEKeySpec(PASSWORD)), new PBEParameterSpec(SALT, 3))
            )
        );
    }

    static String store(String base64) throws Exception {
        KeyStore store = KeyStore.getInstance("BKS");
        store.load(new ByteArrayInputStream(Base64.getDecoder().decode(base64)), PASSWORD);
        store.setKeyEntry("copy", store.getKey("secret", PASSWORD), SALT_WORD, null);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        store.store(file, PASSWORD);
        store.load(new ByteArrayInputStream(file.toByteArray()), PASSWORD);
        return store.size() + " " + HEX.formatHex(store.getKey("copy", SALT_WORD).getEncoded());
    }

    static final char[] SALT_WORD = "other".toCharArray();

    static String perform(String[] words) throws Exception {
        String name = words[1];
        return switch (words[0]) {
            case "cipher" -> roundTrip(
                name,
                new SecretKeySpec(bytes(words[2]), "any label"),
                words.length > 3 ? new IvParameterSpec(bytes(words[3])) : null
            );
            case "password" -> password(name);
            case "derive" -> HEX.formatHex(
                SecretKeyFactory.getInstance(name)
                    .generateSecret(new PBEKeySpec(PASSWORD, SALT, 3, 256))
                    .getEncoded()
            );
            case "mac" -> {
                Mac mac = Mac.getInstance(name);
                mac.init(new SecretKeySpec(bytes("16"), "AES"));
                yield HEX.formatHex(mac.doFinal(bytes(words[2])));
            }
            default -> store(words[2]);
        };
    }

    public static void main(String[] args) throws Exception {
        for (String line : Files.readAllLines(Path.of("cases.txt"))) {
            String[] words = line.split(" ");
            try {
                System.out.println(words[1] + " " + perform(words));
            } catch (GeneralSecurityException | IOException e) {
                System.out.println(words[1] + " " + e.getClass().getSimpleName());
            }
        }
    }
}
