package android.internal.keystore;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.ProviderException;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.interfaces.RSAKey;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Date;
import java.util.HexFormat;
import java.util.Locale;

/** Writes an X.509 certificate of version 1, by RFC 5280. In DER each value is a tag, a length and the contents. */
final class SelfSigned {

    private static final int INTEGER = 0x02;
    private static final int BIT_STRING = 0x03;
    private static final int UTC_TIME = 0x17;
    private static final int GENERALIZED_TIME = 0x18;
    private static final int SEQUENCE = 0x30;
    /** A length from here on is written as this plus the number of its bytes, and then those. */
    private static final int LONG_FORM = 0x80;

    // The identifiers of the two ways to sign.
    private static final String SHA256_WITH_RSA = "300d06092a864886f70d01010b0500";
    private static final String SHA256_WITH_ECDSA = "300a06082a8648ce3d040302";

    private SelfSigned() {}

    static Certificate certificate(KeyPair pair, KeySettings settings) {
        boolean isRsa = pair.getPublic() instanceof RSAKey;
        byte[] algorithm = HexFormat.of().parseHex(isRsa ? SHA256_WITH_RSA : SHA256_WITH_ECDSA);
        byte[] name = settings.certificateSubject.getEncoded();
        byte[] validity = der(SEQUENCE, time(settings.certificateNotBefore), time(settings.certificateNotAfter));
        byte[] serial = der(INTEGER, settings.certificateSerialNumber.toByteArray());
        byte[] body = der(SEQUENCE, serial, algorithm, name, validity, name, pair.getPublic().getEncoded());
        try {
            Signature signer = Signature.getInstance(isRsa ? "SHA256withRSA" : "SHA256withECDSA");
            signer.initSign(pair.getPrivate());
            signer.update(body);
            byte[] noUnusedBits = { 0 };
            byte[] whole = der(SEQUENCE, body, algorithm, der(BIT_STRING, noUnusedBits, signer.sign()));
            return CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(whole));
        } catch (GeneralSecurityException e) {
            throw new ProviderException("Failed to generate self-signed certificate", e);
        }
    }

    /** A year from 1950 to 2049 has two digits. */
    private static byte[] time(Date date) {
        OffsetDateTime time = date.toInstant().atOffset(ZoneOffset.UTC);
        byte[] text = DateTimeFormatter.ofPattern("uuuuMMddHHmmss'Z'", Locale.ROOT)
            .format(time)
            .getBytes(StandardCharsets.US_ASCII);
        boolean isShort = time.getYear() >= 1950 && time.getYear() < 2050;
        return isShort ? der(UTC_TIME, Arrays.copyOfRange(text, 2, text.length)) : der(GENERALIZED_TIME, text);
    }

    private static byte[] der(int tag, byte[]... parts) {
        int length = Arrays.stream(parts)
            .mapToInt(part -> part.length)
            .sum();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        if (length >= LONG_FORM) out.write(LONG_FORM + (length > 0xff ? 2 : 1));
        if (length > 0xff) out.write(length >> Byte.SIZE);
        out.write(length);
        for (byte[] part : parts) out.writeBytes(part);
        return out.toByteArray();
    }
}
