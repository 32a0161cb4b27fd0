package java.net;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;

@Patch("java.net.URI$Parser")
final class URIParserHooks {

    // The characters within a label of a host's name, as sets of bits: those below 64, and those from there on.
    private static final long DIGITS_AND_DASH = (0x3ffL << '0') | (1L << '-');
    private static final long LETTERS = (0x3ffffffL << ('A' - 64)) | (0x3ffffffL << ('a' - 64));
    private static final long UNDERSCORE = 1L << ('_' - 64);

    /** Android allows an underscore in a host's name. */
    @Hook
    int scan(int start, int end, long low, long high) {
        boolean isLabel = Android.isOn() && low == DIGITS_AND_DASH && high == LETTERS;
        return scan(start, end, low, isLabel ? high | UNDERSCORE : high);
    }
}
