package android.util;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Android's Base64. Unlike java.util.Base64, it wraps lines by default and skips what is not of its alphabet. */
public class Base64 {

    public static final int DEFAULT = 0;
    public static final int NO_PADDING = 1;
    public static final int NO_WRAP = 2;
    public static final int CRLF = 4;
    public static final int URL_SAFE = 8;
    public static final int NO_CLOSE = 16;

    private static final int LINE_LENGTH = 76;

    private Base64() {}

    public static byte[] decode(String text, int flags) {
        return decode(text.getBytes(), flags);
    }

    public static byte[] decode(byte[] input, int flags) {
        return decode(input, 0, input.length, flags);
    }

    public static byte[] decode(byte[] input, int offset, int length, int flags) {
        byte[] digits = new byte[length];
        int count = 0,
            padding = 0;
        String signs = (flags & URL_SAFE) != 0 ? "-_" : "+/";
        for (int i = offset; i < offset + length; i++) {
            int c = input[i],
                sign = signs.indexOf(c);
            if (c == '=') {
                padding++;
            } else if (isSignificant(c, flags)) {
                if (padding > 0) throw bad();
                digits[count++] = (byte) (sign < 0 ? c : "+/".charAt(sign));
            }
        }
        if (count % 4 == 1 || (padding != 0 && padding != (-count & 3))) throw bad();
        return java.util.Base64.getDecoder().decode(Arrays.copyOf(digits, count));
    }

    /** Reports whether decode heeds a character. */
    static boolean isSignificant(int c, int flags) {
        return ((flags & URL_SAFE) != 0 ? "-_=" : "+/=").indexOf(c) >= 0 || (c > 0 && Character.isLetterOrDigit(c));
    }

    private static IllegalArgumentException bad() {
        return new IllegalArgumentException("bad base-64");
    }

    public static String encodeToString(byte[] input, int flags) {
        return encodeToString(input, 0, input.length, flags);
    }

    public static String encodeToString(byte[] input, int offset, int length, int flags) {
        return new String(encode(input, offset, length, flags), StandardCharsets.US_ASCII);
    }

    public static byte[] encode(byte[] input, int flags) {
        return encode(input, 0, input.length, flags);
    }

    public static byte[] encode(byte[] input, int offset, int length, int flags) {
        if (offset < 0 || length < 0 || length > input.length - offset) throw new ArrayIndexOutOfBoundsException(
            offset + length
        );
        var encoder = (flags & URL_SAFE) != 0 ? java.util.Base64.getUrlEncoder() : java.util.Base64.getEncoder();
        if ((flags & NO_PADDING) != 0) encoder = encoder.withoutPadding();
        byte[] digits = encoder.encode(Arrays.copyOfRange(input, offset, offset + length));
        if ((flags & NO_WRAP) != 0) return digits;
        var lines = new ByteArrayOutputStream();
        for (int i = 0; i < digits.length; i += LINE_LENGTH) {
            lines.write(digits, i, Math.min(LINE_LENGTH, digits.length - i));
            if ((flags & CRLF) != 0) lines.write('\r');
            lines.write('\n');
        }
        return lines.toByteArray();
    }
}
