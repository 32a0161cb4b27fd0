package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Words;

@Patch("java.lang.StringUTF16")
final class StringUTF16Patch {

    /** Returns how many characters it has copied, up to the first that does not fit in a byte. */
    @Replace
    static int compress(char[] from, int start, byte[] to, int at, int length) {
        for (int i = Words.narrow(from, start, to, at, length); i < length; i++) {
            char c = from[start + i];
            if (c >>> 8 != 0) {
                return i;
            }
            to[at + i] = (byte) c;
        }
        return length;
    }
}
