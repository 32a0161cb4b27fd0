package android.os;

/** Describes a device that runs Android 14. A system property named as in build.prop sets each value. */
public class Build {

    public static final String UNKNOWN = "unknown";
    public static final String ID = System.getProperty("ro.build.id", "dextab");
    public static final String DISPLAY = System.getProperty("ro.build.display.id", ID);
    public static final String PRODUCT = System.getProperty("ro.product.name", "dextab");
    public static final String DEVICE = System.getProperty("ro.product.device", "dextab");
    public static final String BOARD = System.getProperty("ro.product.board", "dextab");
    public static final String MANUFACTURER = System.getProperty("ro.product.manufacturer", "dextab");
    public static final String BRAND = System.getProperty("ro.product.brand", "dextab");
    public static final String MODEL = System.getProperty("ro.product.model", "dextab");
    public static final String HARDWARE = System.getProperty("ro.hardware", "dextab");
    public static final String BOOTLOADER = System.getProperty("ro.bootloader", UNKNOWN);
    public static final String SERIAL = System.getProperty("ro.serialno", UNKNOWN);
    public static final String HOST = System.getProperty("ro.build.host", UNKNOWN);
    public static final String USER = System.getProperty("ro.build.user", UNKNOWN);
    public static final String TYPE = System.getProperty("ro.build.type", "user");
    public static final String TAGS = System.getProperty("ro.build.tags", "release-keys");
    public static final long TIME = Long.getLong("ro.build.date.utc", 0) * 1000;
    public static final String CPU_ABI = System.getProperty("ro.product.cpu.abi", "arm64-v8a");
    public static final String CPU_ABI2 = "";
    public static final String[] SUPPORTED_ABIS = { CPU_ABI },
        SUPPORTED_64_BIT_ABIS = { CPU_ABI },
        SUPPORTED_32_BIT_ABIS = {};
    public static final String FINGERPRINT = System.getProperty(
        "ro.build.fingerprint",
        BRAND +
            "/" +
            PRODUCT +
            "/" +
            DEVICE +
            ":" +
            VERSION.RELEASE +
            "/" +
            ID +
            "/" +
            VERSION.INCREMENTAL +
            ":" +
            TYPE +
            "/" +
            TAGS
    );

    public static String getSerial() {
        return SERIAL;
    }

    public static String getRadioVersion() {
        return System.getProperty("gsm.version.baseband");
    }

    public static class VERSION {

        public static final int SDK_INT = Integer.getInteger("ro.build.version.sdk", VERSION_CODES.UPSIDE_DOWN_CAKE);
        public static final int PREVIEW_SDK_INT = Integer.getInteger("ro.build.version.preview_sdk", 0);
        public static final String SDK = Integer.toString(SDK_INT);
        public static final String RELEASE = System.getProperty("ro.build.version.release", "14");
        public static final String CODENAME = System.getProperty("ro.build.version.codename", "REL");
        public static final String INCREMENTAL = System.getProperty("ro.build.version.incremental", "1");
        public static final String BASE_OS = System.getProperty("ro.build.version.base_os", "");
        public static final String SECURITY_PATCH = System.getProperty("ro.build.version.security_patch", "");
    }

    public static class VERSION_CODES {

        public static final int BASE = 1,
            BASE_1_1 = 2,
            CUPCAKE = 3,
            DONUT = 4,
            ECLAIR = 5,
            ECLAIR_0_1 = 6,
            ECLAIR_MR1 = 7;
        public static final int FROYO = 8,
            GINGERBREAD = 9,
            GINGERBREAD_MR1 = 10,
            HONEYCOMB = 11,
            HONEYCOMB_MR1 = 12;
        public static final int HONEYCOMB_MR2 = 13,
            ICE_CREAM_SANDWICH = 14,
            ICE_CREAM_SANDWICH_MR1 = 15,
            JELLY_BEAN = 16;
        public static final int JELLY_BEAN_MR1 = 17,
            JELLY_BEAN_MR2 = 18,
            KITKAT = 19,
            KITKAT_WATCH = 20,
            LOLLIPOP = 21;
        public static final int LOLLIPOP_MR1 = 22,
            M = 23,
            N = 24,
            N_MR1 = 25,
            O = 26,
            O_MR1 = 27,
            P = 28,
            Q = 29,
            R = 30;
        public static final int S = 31,
            S_V2 = 32,
            TIRAMISU = 33,
            UPSIDE_DOWN_CAKE = 34,
            VANILLA_ICE_CREAM = 35;
    }
}
