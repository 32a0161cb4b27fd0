package android.os;

import java.util.ArrayList;
import java.util.List;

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
    public static final String SKU = System.getProperty("ro.boot.hardware.sku", UNKNOWN);
    public static final String ODM_SKU = System.getProperty("ro.boot.product.hardware.sku", UNKNOWN);
    public static final String SOC_MANUFACTURER = System.getProperty("ro.soc.manufacturer", UNKNOWN);
    public static final String SOC_MODEL = System.getProperty("ro.soc.model", UNKNOWN);
    public static final String BOOTLOADER = System.getProperty("ro.bootloader", UNKNOWN);
    public static final String RADIO = System.getProperty("gsm.version.baseband", UNKNOWN);
    public static final String SERIAL = System.getProperty("ro.serialno", UNKNOWN);
    public static final String HOST = System.getProperty("ro.build.host", UNKNOWN);
    public static final String USER = System.getProperty("ro.build.user", UNKNOWN);
    public static final String TYPE = System.getProperty("ro.build.type", "user");
    public static final String TAGS = System.getProperty("ro.build.tags", "release-keys");
    public static final long TIME = Long.getLong("ro.build.date.utc", 0) * 1000;
    public static final String CPU_ABI = System.getProperty("ro.product.cpu.abi", "arm64-v8a");
    public static final String CPU_ABI2 = System.getProperty("ro.product.cpu.abi2", "");
    public static final String[] SUPPORTED_ABIS = { CPU_ABI };
    public static final String[] SUPPORTED_64_BIT_ABIS = { CPU_ABI };
    public static final String[] SUPPORTED_32_BIT_ABIS = {};
    public static final String FINGERPRINT = System.getProperty(
        "ro.build.fingerprint",
        String.join(
            ":",
            String.join("/", BRAND, PRODUCT, DEVICE),
            String.join("/", VERSION.RELEASE, ID, VERSION.INCREMENTAL),
            String.join("/", TYPE, TAGS)
        )
    );

    public Build() {}

    public static String getSerial() {
        return SERIAL;
    }

    public static String getRadioVersion() {
        return System.getProperty("gsm.version.baseband");
    }

    public static List<Partition> getFingerprintedPartitions() {
        return new ArrayList<>(List.of(new Partition()));
    }

    public static class Partition {

        public static final String PARTITION_NAME_SYSTEM = "system";

        private Partition() {}

        public String getName() {
            return PARTITION_NAME_SYSTEM;
        }

        public String getFingerprint() {
            return FINGERPRINT;
        }

        public long getBuildTimeMillis() {
            return TIME;
        }
    }

    public static class VERSION {

        public static final int SDK_INT = Integer.getInteger("ro.build.version.sdk", VERSION_CODES.UPSIDE_DOWN_CAKE);
        public static final int PREVIEW_SDK_INT = Integer.getInteger("ro.build.version.preview_sdk", 0);
        public static final int MEDIA_PERFORMANCE_CLASS = Integer.getInteger("ro.odm.build.media_performance_class", 0);
        public static final String SDK = Integer.toString(SDK_INT);
        public static final String RELEASE = System.getProperty("ro.build.version.release", "14");
        public static final String RELEASE_OR_CODENAME = RELEASE;
        public static final String RELEASE_OR_PREVIEW_DISPLAY = RELEASE;
        public static final String CODENAME = System.getProperty("ro.build.version.codename", "REL");
        public static final String INCREMENTAL = System.getProperty("ro.build.version.incremental", "1");
        public static final String BASE_OS = System.getProperty("ro.build.version.base_os", "");
        public static final String SECURITY_PATCH = System.getProperty("ro.build.version.security_patch", "");
    }

    public static class VERSION_CODES {

        public static final int BASE = 1;
        public static final int BASE_1_1 = 2;
        public static final int CUPCAKE = 3;
        public static final int DONUT = 4;
        public static final int ECLAIR = 5;
        public static final int ECLAIR_0_1 = 6;
        public static final int ECLAIR_MR1 = 7;
        public static final int FROYO = 8;
        public static final int GINGERBREAD = 9;
        public static final int GINGERBREAD_MR1 = 10;
        public static final int HONEYCOMB = 11;
        public static final int HONEYCOMB_MR1 = 12;
        public static final int HONEYCOMB_MR2 = 13;
        public static final int ICE_CREAM_SANDWICH = 14;
        public static final int ICE_CREAM_SANDWICH_MR1 = 15;
        public static final int JELLY_BEAN = 16;
        public static final int JELLY_BEAN_MR1 = 17;
        public static final int JELLY_BEAN_MR2 = 18;
        public static final int KITKAT = 19;
        public static final int KITKAT_WATCH = 20;
        public static final int LOLLIPOP = 21;
        public static final int LOLLIPOP_MR1 = 22;
        public static final int M = 23;
        public static final int N = 24;
        public static final int N_MR1 = 25;
        public static final int O = 26;
        public static final int O_MR1 = 27;
        public static final int P = 28;
        public static final int Q = 29;
        public static final int R = 30;
        public static final int S = 31;
        public static final int S_V2 = 32;
        public static final int TIRAMISU = 33;
        public static final int UPSIDE_DOWN_CAKE = 34;
        public static final int VANILLA_ICE_CREAM = 35;
        public static final int CUR_DEVELOPMENT = 10000;
    }
}
