package java.lang;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.StackTraces;

@Patch("java.lang.Thread")
final class ThreadHooks {

    @Hook
    StackTraceElement[] getStackTrace() {
        StackTraceElement[] trace = getStackTrace();
        return Android.isOn() && (Object) this == Thread.currentThread() ? StackTraces.beneathVMStack(trace) : trace;
    }

    /** Android does not show a thread's id. */
    @Hook
    public String toString() {
        String text = toString();
        return Android.isOn() ? "Thread[" + text.substring(text.indexOf(',') + 1) : text;
    }
}
