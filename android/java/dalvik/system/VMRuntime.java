package dalvik.system;

/** The hidden class through which libraries ask about the runtime. They reach it by reflection. */
public final class VMRuntime {

    private static final VMRuntime THE_ONE = new VMRuntime();

    private VMRuntime() {}

    public static VMRuntime getRuntime() {
        return THE_ONE;
    }

    public static String getCurrentInstructionSet() {
        return "arm64";
    }

    public String vmInstructionSet() {
        return getCurrentInstructionSet();
    }

    public boolean is64Bit() {
        return true;
    }

    public String vmVersion() {
        return System.getProperty("java.vm.version");
    }

    public String vmLibrary() {
        return "libart.so";
    }

    public int getTargetSdkVersion() {
        return Integer.getInteger("dextab.targetSdk", android.os.Build.VERSION.SDK_INT);
    }

    /** No member is hidden from an app here, so each is exempt already. */
    public void setHiddenApiExemptions(String[] prefixes) {}
}
