package jdk.internal.misc;

import java.util.List;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** A program can handle the signals that it raises itself. None comes from the host. */
@Patch("jdk.internal.misc.Signal")
final class SignalPatch {

    private static final long DEFAULT = 0,
        IN_JAVA = 2;

    private static long[] dispositions;

    @Shadow
    private static native void dispatch(int number);

    @Replace
    static int findSignal0(String name) {
        int index = List.of(
            "HUP",
            "INT",
            "QUIT",
            "ILL",
            "TRAP",
            "ABRT",
            "BUS",
            "FPE",
            "KILL",
            "USR1",
            "SEGV",
            "USR2",
            "PIPE",
            "ALRM",
            "TERM",
            "STKFLT",
            "CHLD",
            "CONT",
            "STOP",
            "TSTP",
            "TTIN",
            "TTOU",
            "URG",
            "XCPU",
            "XFSZ",
            "VTALRM",
            "PROF",
            "WINCH"
        ).indexOf(name);
        return index < 0 ? -1 : index + 1;
    }

    @Replace
    static long handle0(int number, long disposition) {
        if (dispositions == null) {
            dispositions = new long[Integer.SIZE];
        }
        long previous = dispositions[number];
        dispositions[number] = disposition;
        return previous;
    }

    @Replace
    static void raise0(int number) {
        if (dispositions[number] == IN_JAVA) {
            dispatch(number);
        } else if (dispositions[number] == DEFAULT) {
            Runtime.getRuntime().exit(128 + number);
        }
    }
}
