package jdk.internal.dextab;

/** Stack traces. A trace is an array that holds a method and a dex pc for each frame, innermost first. */
public final class Frames {

    /** The build adds this to the name of a method that has a {@link Hook}. */
    private static final String HOOKED = "$jdk";

    private Frames() {}

    /** Returns the name that a trace shows for a method. */
    public static String methodName(int method) {
        String name = Members.methodName(method);
        boolean isHooked = name.endsWith(HOOKED) && Members.methodOwner(method).getClassLoader() == null;
        return isHooked ? name.substring(0, name.length() - HOOKED.length()) : name;
    }

    /** Returns the running thread's trace, without the frames that the runtime hides. */
    public static native int[] current();

    /**
     * Returns the line of a dex pc: -1 if it is unknown, and -2 if the method is native or ours in place of the
     * JDK's.
     */
    public static native int line(int method, int pc);

    public static native String sourceFile(Class<?> c);
}
