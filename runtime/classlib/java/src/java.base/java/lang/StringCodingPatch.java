package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Words;

@Patch("java.lang.StringCoding")
final class StringCodingPatch {

    @Replace
    static int countPositives(byte[] bytes, int start, int length) {
        return Words.firstNegative(bytes, start, start + length) - start;
    }
}
