package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.Terminator")
final class TerminatorPatch {

    /** The host's signals are the host's to handle. */
    @Replace
    static void setup() {}
}
