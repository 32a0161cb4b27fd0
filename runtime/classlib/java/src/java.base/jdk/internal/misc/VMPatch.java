package jdk.internal.misc;

import jdk.internal.dextab.Frames;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.misc.VM")
final class VMPatch {

    @Replace
    static ClassLoader latestUserDefinedLoader0() {
        int[] trace = Frames.current();
        for (int i = 0; i < trace.length; i += 2) {
            ClassLoader loader = Members.methodOwner(trace[i]).getClassLoader();
            if (loader != null) {
                return loader;
            }
        }
        return null;
    }

    /** It is below the natives' own limit, so that buffers reach this one first, which collects and tries again. */
    @Replace
    static long maxDirectMemory() {
        return (Runtime.getRuntime().maxMemory() / 8) * 7;
    }

    @Replace
    static String[] getRuntimeArguments() {
        return new String[0];
    }

    /** HotSpot starts java.lang.invoke as it boots. Here it starts on its first use, so it is always ready. */
    @Replace
    static boolean isJavaLangInvokeInited() {
        return true;
    }
}
