package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Words;

/** The JDK's versions go byte by byte, since HotSpot replaces them. */
@Patch("java.lang.StringLatin1")
final class StringLatin1Patch {

    @Replace
    static boolean equals(byte[] a, byte[] b) {
        return a.length == b.length && Words.mismatch(a, b, a.length) == a.length;
    }

    @Replace
    static int compareTo(byte[] a, byte[] b, int aLength, int bLength) {
        int common = Math.min(aLength, bLength),
            at = Words.mismatch(a, b, common);
        return at == common ? aLength - bLength : (a[at] & 0xff) - (b[at] & 0xff);
    }

    @Replace
    static int indexOfChar(byte[] text, int c, int start, int end) {
        return c >>> 8 == 0 ? Words.indexOf(text, c, start, end) : -1;
    }

    @Replace
    static int indexOf(byte[] text, int textLength, byte[] part, int partLength, int start) {
        int first = part[0] & 0xff,
            end = textLength - partLength + 1;
        for (int at = start; (at = Words.indexOf(text, first, at, end)) >= 0; at++) {
            int matched = 1;
            while (matched < partLength && text[at + matched] == part[matched]) {
                matched++;
            }
            if (matched == partLength) {
                return at;
            }
        }
        return -1;
    }

    @Replace
    static void inflate(byte[] from, int start, char[] to, int at, int length) {
        for (int i = Words.widen(from, start, to, at, length); i < length; i++) {
            to[at + i] = (char) (from[start + i] & 0xff);
        }
    }

    /** Takes four characters in a step, so that only one product in four waits for the last. */
    @Replace
    static int hashCode(byte[] text) {
        int hash = 0,
            i = 0;
        for (; i < text.length - 3; i += 4) {
            hash =
                hash * (31 * 31 * 31 * 31) +
                ((text[i] & 0xff) * (31 * 31 * 31) +
                    (text[i + 1] & 0xff) * (31 * 31) +
                    (text[i + 2] & 0xff) * 31 +
                    (text[i + 3] & 0xff));
        }
        for (; i < text.length; i++) {
            hash = hash * 31 + (text[i] & 0xff);
        }
        return hash;
    }
}
