package jdk.internal.libcore.crypto;

import com.sun.crypto.provider.Pkcs12Hooks;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Mac;

/**
 * One of Bouncy Castle's ways to make a key and an IV from a password, a salt and a number of rounds.
 *
 * @param names its name, and any aliases
 * @param keyBytes the length of a key, or zero if the app chooses it
 * @param cipher what the key is for, or null if it is for no cipher in particular
 */
record PasswordScheme(String names, Kind kind, String digest, int keyBytes, int ivBytes, String cipher) {
    enum Kind {
        /** PBKDF1 of RFC 8018. */
        PKCS5,
        /** Appendix B of RFC 7292. */
        PKCS12,
        /** OpenSSL's EVP_BytesToKey, which has one round. */
        OPENSSL,
        /** PBKDF2 of RFC 8018, on the low byte of each character. */
        PBKDF2
    }

    // What PKCS 12 derives bytes for.
    private static final int FOR_KEY = 1;
    private static final int FOR_IV = 2;
    private static final int FOR_MAC = 3;
    private static final int DIGEST_BLOCK = 64;

    static final PasswordScheme TRIPLE_DES = pkcs12(
        "PBEWITHSHAAND3-KEYTRIPLEDES-CBC PBEWITHSHA1ANDDESEDE",
        24,
        8,
        "DESede"
    );
    static final PasswordScheme HMAC = pkcs12("PBEWITHHMACSHA1 PBEWITHHMACSHA", 20, 0, null);
    static final List<PasswordScheme> ALL = all();

    private static PasswordScheme pkcs12(String names, int keyBytes, int ivBytes, String cipher) {
        return new PasswordScheme(names, Kind.PKCS12, "SHA-1", keyBytes, ivBytes, cipher);
    }

    private static List<PasswordScheme> all() {
        List<PasswordScheme> all = new ArrayList<>(List.of(TRIPLE_DES, HMAC));
        for (String cipher : List.of("DES", "RC2")) {
            all.add(new PasswordScheme("PBEWITHMD5AND" + cipher, Kind.PKCS5, "MD5", 8, 8, cipher));
            all.add(new PasswordScheme("PBEWITHSHA1AND" + cipher, Kind.PKCS5, "SHA-1", 8, 8, cipher));
        }
        all.add(pkcs12("PBEWITHSHAAND2-KEYTRIPLEDES-CBC", 16, 8, "DESede"));
        for (int bits : List.of(40, 128)) {
            all.add(pkcs12("PBEWITHSHAAND%BITRC2-CBC PBEWITHSHA1ANDRC2_%".replace("%", "" + bits), bits / 8, 8, "RC2"));
            all.add(pkcs12("PBEWITHSHAAND%BITRC4 PBEWITHSHA1ANDRC4_%".replace("%", "" + bits), bits / 8, 0, "RC4"));
        }
        for (int bits : List.of(128, 192, 256)) {
            String aes = "AND" + bits + "BITAES-CBC-";
            all.add(pkcs12("PBEWITHSHA%BC PBEWITHSHA1%BC PBEWITHSHA-1%BC".replace("%", aes), bits / 8, 16, "AES"));
            all.add(
                new PasswordScheme(
                    "PBEWITHSHA256%BC PBEWITHSHA-256%BC".replace("%", aes),
                    Kind.PKCS12,
                    "SHA-256",
                    bits / 8,
                    16,
                    "AES"
                )
            );
            all.add(new PasswordScheme("PBEWITHMD5" + aes + "OPENSSL", Kind.OPENSSL, "MD5", bits / 8, 16, "AES"));
        }
        all.add(
            new PasswordScheme(
                "PBKDF2WithHmacSHA1And8BIT PBKDF2withASCII PBKDF2with8BIT",
                Kind.PBKDF2,
                "SHA-1",
                0,
                0,
                null
            )
        );
        return all;
    }

    String name() {
        return names.split(" ")[0];
    }

    /** PKCS 12 takes a password as UTF-16 with a final zero, and the others take a byte for each character. */
    byte[] encode(char[] password) {
        if (kind == Kind.PKCS12 && password.length > 0) return (new String(password) + '\0').getBytes(
            StandardCharsets.UTF_16BE
        );
        byte[] bytes = new byte[password.length];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) password[i];
        return bytes;
    }

    /** Returns a key of some length, followed by the IV. */
    byte[] derive(char[] password, byte[] salt, int rounds, int length) throws GeneralSecurityException {
        if (kind == Kind.PKCS12) {
            char[] text = password.length == 0 ? new char[1] : password; // The JDK takes this for no bytes at all.
            byte[] key = Pkcs12Hooks.derive(
                text,
                salt,
                rounds,
                length,
                cipher == null ? FOR_MAC : FOR_KEY,
                digest,
                DIGEST_BLOCK
            );
            return ivBytes == 0
                ? key
                : ForwardingCipher.joined(
                      key,
                      Pkcs12Hooks.derive(text, salt, rounds, ivBytes, FOR_IV, digest, DIGEST_BLOCK)
                  );
        }
        byte[] secret = encode(password);
        ByteArrayOutputStream derived = new ByteArrayOutputStream();
        byte[] block = {};
        for (int index = 1; derived.size() < length + ivBytes; index++) {
            block =
                kind == Kind.PBKDF2
                    ? pbkdf2Block(secret, salt, rounds, index)
                    : digestBlock(ForwardingCipher.joined(block, secret), salt, kind == Kind.OPENSSL ? 1 : rounds);
            derived.writeBytes(block);
        }
        return Arrays.copyOf(derived.toByteArray(), length + ivBytes);
    }

    private byte[] digestBlock(byte[] secret, byte[] salt, int rounds) throws GeneralSecurityException {
        MessageDigest hash = MessageDigest.getInstance(digest);
        byte[] block = ForwardingCipher.joined(secret, salt);
        for (int i = 0; i < Math.max(1, rounds); i++) block = hash.digest(block);
        return block;
    }

    private static byte[] pbkdf2Block(byte[] secret, byte[] salt, int rounds, int index)
        throws GeneralSecurityException {
        Mac mac = JdkProviders.hmacSha1(secret);
        byte[] link = ForwardingCipher.joined(salt, ByteBuffer.allocate(Integer.BYTES).putInt(index).array());
        byte[] sum = new byte[mac.getMacLength()];
        for (int round = 0; round < rounds; round++) {
            link = mac.doFinal(link);
            for (int i = 0; i < sum.length; i++) sum[i] ^= link[i];
        }
        return sum;
    }
}
