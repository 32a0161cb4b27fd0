package jdk.internal.libcore.crypto;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Locale;
import javax.crypto.NoSuchPaddingException;

/** The ways to fill a message's last block. Each adds from one byte to a whole block. */
enum Padding {
    NONE,
    PKCS7,
    ZERO,
    ISO10126,
    X923,
    ISO7816;

    static Padding named(String name) throws NoSuchPaddingException {
        return switch (name.toUpperCase(Locale.ROOT)) {
            case "NOPADDING" -> NONE;
            case "PKCS5PADDING", "PKCS7PADDING" -> PKCS7;
            case "ZEROBYTEPADDING" -> ZERO;
            case "ISO10126PADDING", "ISO10126-2PADDING" -> ISO10126;
            case "X923PADDING", "X9.23PADDING" -> X923;
            case "ISO7816-4PADDING", "ISO9797-1PADDING" -> ISO7816;
            default -> throw new NoSuchPaddingException("Padding " + name + " unknown.");
        };
    }

    byte[] make(int length) {
        byte[] filler = new byte[length];
        if (this == PKCS7) Arrays.fill(filler, (byte) length);
        if (this == ISO10126) new SecureRandom().nextBytes(filler);
        if (this == ISO10126 || this == X923) filler[length - 1] = (byte) length;
        if (this == ISO7816) filler[0] = (byte) 0x80;
        return filler;
    }

    /** Returns how much of a last block is padding, or -1 if it is not padded in this way. */
    int lengthIn(byte[] block) {
        int end = block.length;
        if (this == ZERO || this == ISO7816) {
            int zeros = 0;
            while (zeros < end && block[end - 1 - zeros] == 0) zeros++;
            if (this == ZERO) return zeros;
            return zeros < end && block[end - 1 - zeros] == (byte) 0x80 ? zeros + 1 : -1;
        }
        int length = block[end - 1];
        if (length < 1 || length > end) return -1;
        return this != PKCS7 || Arrays.equals(block, end - length, end, make(length), 0, length) ? length : -1;
    }
}
