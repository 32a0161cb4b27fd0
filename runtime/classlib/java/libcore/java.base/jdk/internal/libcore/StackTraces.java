package jdk.internal.libcore;

import java.util.ArrayList;
import java.util.List;

/** Gives a stack trace the frames that it has on a device. Code that takes a key from its caller counts them. */
public final class StackTraces {

    private static final int NATIVE = -2;

    private StackTraces() {}

    /** ART has no modules, and makes a reflective call in one native method. */
    public static StackTraceElement[] asOnArt(StackTraceElement[] trace) {
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : trace) {
            String owner = frame.getClassName();
            String method = frame.getMethodName();
            int line = frame.getLineNumber();
            if (owner.startsWith("jdk.internal.reflect.Direct")) continue;
            if (owner.equals("java.lang.reflect.Method") && method.equals("invoke")) line = NATIVE;
            if (owner.equals("java.lang.reflect.Constructor") && method.equals("newInstanceWithCaller")) {
                method = "newInstance0";
                line = NATIVE;
            }
            frames.add(new StackTraceElement(owner, method, frame.getFileName(), line));
        }
        return frames.toArray(new StackTraceElement[0]);
    }

    /** Adds the frame in which ART reads the running thread's stack. */
    public static StackTraceElement[] beneathVMStack(StackTraceElement[] trace) {
        StackTraceElement[] whole = new StackTraceElement[trace.length + 1];
        whole[0] = new StackTraceElement("dalvik.system.VMStack", "getThreadStackTrace", "VMStack.java", NATIVE);
        System.arraycopy(trace, 0, whole, 1, trace.length);
        return whole;
    }
}
