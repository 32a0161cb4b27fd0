package jdk.internal.dextab;

/** What the runtime does as Android does. */
public final class Android {

    private Android() {}

    /** Reports whether this run has Android's system properties, as one of an APK has. */
    public static boolean isOn() {
        return "Dalvik".equals(System.getProperty("java.vm.name"));
    }

    /** Returns our stand-in for a class of the Android framework, or null. */
    static native Class<?> find(String name);
}
