package jdk.internal.libcore.crypto;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.spec.PBEKeySpec;

/**
 * Reads and writes Bouncy Castle's key store, which is Android's default.
 *
 * <p>A file is a version, a salt, a number of rounds, the entries, a zero, and an HMAC of the entries and that zero.
 * An entry is its kind, alias, date and chain, and then a certificate, a key or some bytes. A sealed key is a salt,
 * a number of rounds, and the key under triple DES. Numbers and texts are as DataOutput writes them.
 */
final class BksFormat {

    // The kinds of entry.
    static final int CERTIFICATE = 1;
    static final int KEY = 2;
    static final int SECRET = 3;
    static final int SEALED = 4;

    /** Its value is a Certificate, a Key or a byte[], by its kind. */
    record Entry(int kind, long date, List<Certificate> chain, Object value) {}

    private static final int VERSION = 2;
    private static final int SALT = 20;
    private static final int ROUNDS = 1024;
    /** Version 1 made a key of 20 bits for its HMAC, where 20 bytes were meant. */
    private static final int OLD_MAC_KEY = 2;
    /** Cipher's constant for each kind of key, by its number in a file. */
    private static final List<Integer> KEY_KINDS = List.of(Cipher.PRIVATE_KEY, Cipher.PUBLIC_KEY, Cipher.SECRET_KEY);

    private BksFormat() {}

    /** With no password, the HMAC is not checked. */
    static Map<String, Entry> read(byte[] file, char[] password) throws IOException, GeneralSecurityException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(file));
        int version = in.readInt();
        if (version < 0 || version > VERSION) throw new IOException("Wrong version of key store.");
        byte[] salt = readBytes(in);
        int rounds = in.readInt();
        int start = file.length - in.available();
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (int kind = in.read(); kind > 0; kind = in.read()) entries.put(in.readUTF(), readEntry(kind, in));
        if (password != null && password.length > 0) {
            byte[] body = Arrays.copyOfRange(file, start, file.length - in.available());
            byte[] mac = mac(body, password, salt, rounds, version);
            if (!MessageDigest.isEqual(mac, in.readNBytes(mac.length))) throw new IOException(
                "KeyStore integrity check failed."
            );
        }
        return entries;
    }

    static void write(Map<String, Entry> entries, OutputStream stream, char[] password)
        throws IOException, GeneralSecurityException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(body);
        for (Map.Entry<String, Entry> entry : entries.entrySet()) writeEntry(out, entry.getKey(), entry.getValue());
        out.write(0);
        DataOutputStream file = new DataOutputStream(stream);
        file.writeInt(VERSION);
        byte[] salt = writeSalt(file);
        body.writeTo(file);
        file.write(mac(body.toByteArray(), orEmpty(password), salt, ROUNDS, VERSION));
        file.flush();
    }

    private static char[] orEmpty(char[] password) {
        return password == null ? new char[0] : password;
    }

    private static byte[] mac(byte[] body, char[] password, byte[] salt, int rounds, int version)
        throws GeneralSecurityException {
        int length = version == VERSION ? PasswordScheme.HMAC.keyBytes() : OLD_MAC_KEY;
        return JdkProviders.hmacSha1(PasswordScheme.HMAC.derive(password, salt, rounds, length)).doFinal(body);
    }

    private static Entry readEntry(int kind, DataInputStream in) throws IOException, GeneralSecurityException {
        long date = in.readLong();
        List<Certificate> chain = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) chain.add(readCertificate(in));
        Object value = switch (kind) {
            case CERTIFICATE -> readCertificate(in);
            case KEY -> readKey(in);
            case SECRET, SEALED -> readBytes(in);
            default -> throw new IOException("Unknown object type in store.");
        };
        return new Entry(kind, date, chain, value);
    }

    private static void writeEntry(DataOutputStream out, String alias, Entry entry)
        throws IOException, GeneralSecurityException {
        out.write(entry.kind);
        out.writeUTF(alias);
        out.writeLong(entry.date);
        out.writeInt(entry.chain.size());
        for (Certificate certificate : entry.chain) writeCertificate(out, certificate);
        switch (entry.kind) {
            case CERTIFICATE -> writeCertificate(out, (Certificate) entry.value);
            case KEY -> writeKey(out, (Key) entry.value);
            default -> writeBytes(out, (byte[]) entry.value);
        }
    }

    static byte[] seal(Key key, char[] password) throws IOException, GeneralSecurityException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        writeKey(new DataOutputStream(plain), key);
        ByteArrayOutputStream sealed = new ByteArrayOutputStream();
        byte[] salt = writeSalt(new DataOutputStream(sealed));
        sealed.write(crypt(Cipher.ENCRYPT_MODE, plain.toByteArray(), new PBEKeySpec(password, salt, ROUNDS)));
        return sealed.toByteArray();
    }

    static Key unseal(byte[] sealed, char[] password) throws IOException, GeneralSecurityException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(sealed));
        PBEKeySpec spec = new PBEKeySpec(password, readBytes(in), in.readInt());
        return readKey(
            new DataInputStream(new ByteArrayInputStream(crypt(Cipher.DECRYPT_MODE, in.readAllBytes(), spec)))
        );
    }

    private static byte[] crypt(int mode, byte[] input, PBEKeySpec password) throws GeneralSecurityException {
        PasswordCipher cipher = new PasswordCipher(PasswordScheme.TRIPLE_DES);
        cipher.engineInit(mode, new PasswordKey(PasswordScheme.TRIPLE_DES, password), null);
        return cipher.finish(input);
    }

    private static byte[] writeSalt(DataOutputStream out) throws IOException {
        byte[] salt = new SecureRandom().generateSeed(SALT);
        writeBytes(out, salt);
        out.writeInt(ROUNDS);
        return salt;
    }

    private static Key readKey(DataInputStream in) throws IOException, GeneralSecurityException {
        int kind = in.read();
        if (kind < 0 || kind >= KEY_KINDS.size()) throw new IOException("Key type " + kind + " not recognised!");
        in.readUTF(); // The format follows from the kind.
        return ForwardingCipher.decodeKey(KEY_KINDS.get(kind), in.readUTF(), readBytes(in));
    }

    private static void writeKey(DataOutputStream out, Key key) throws IOException {
        if (key.getEncoded() == null) throw new IOException("unable to store encoding of protected key");
        int kind =
            key instanceof PrivateKey
                ? Cipher.PRIVATE_KEY
                : key instanceof PublicKey
                  ? Cipher.PUBLIC_KEY
                  : Cipher.SECRET_KEY;
        out.write(KEY_KINDS.indexOf(kind));
        out.writeUTF(key.getFormat());
        out.writeUTF(key.getAlgorithm());
        writeBytes(out, key.getEncoded());
    }

    private static Certificate readCertificate(DataInputStream in) throws IOException, CertificateException {
        return CertificateFactory.getInstance(in.readUTF()).generateCertificate(
            new ByteArrayInputStream(readBytes(in))
        );
    }

    private static void writeCertificate(DataOutputStream out, Certificate certificate)
        throws IOException, CertificateException {
        out.writeUTF(certificate.getType());
        writeBytes(out, certificate.getEncoded());
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > in.available()) throw new EOFException("the key store ends too soon");
        return in.readNBytes(length);
    }

    private static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
