package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** HotSpot keeps this count in its own memory. */
@Patch("java.lang.Thread$ThreadIdentifiers")
final class ThreadIdentifiersPatch {

    private static long last;

    @Replace(name = "<clinit>")
    static void initialize() {
        last = Thread.PRIMORDIAL_TID;
    }

    @Replace
    static synchronized long next() {
        last++;
        return last;
    }
}
