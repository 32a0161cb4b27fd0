package android.os;

/** Not in the API, but libraries reach it by reflection. These are Java's system properties, as for Build. */
public class SystemProperties {

    private SystemProperties() {}

    public static String get(String key) {
        return get(key, "");
    }

    public static String get(String key, String otherwise) {
        String value = key.isEmpty() ? "" : System.getProperty(key, builtIn(key));
        return value.isEmpty() ? otherwise : value;
    }

    private static String builtIn(String key) {
        return switch (key) {
            case "ro.build.version.sdk" -> Integer.toString(Build.VERSION.SDK_INT);
            case "ro.build.version.release" -> Build.VERSION.RELEASE;
            case "ro.build.fingerprint" -> Build.FINGERPRINT;
            case "ro.build.id" -> Build.ID;
            case "ro.build.tags" -> Build.TAGS;
            case "ro.build.type" -> Build.TYPE;
            case "ro.hardware" -> Build.HARDWARE;
            case "ro.product.brand" -> Build.BRAND;
            case "ro.product.cpu.abi" -> Build.CPU_ABI;
            case "ro.product.device" -> Build.DEVICE;
            case "ro.product.manufacturer" -> Build.MANUFACTURER;
            case "ro.product.model" -> Build.MODEL;
            case "ro.secure" -> "1";
            case "ro.debuggable" -> "0";
            default -> "";
        };
    }

    public static int getInt(String key, int otherwise) {
        return (int) getLong(key, otherwise);
    }

    public static long getLong(String key, long otherwise) {
        String value = get(key);
        try {
            return value.isEmpty() ? otherwise : Long.decode(value);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    public static boolean getBoolean(String key, boolean otherwise) {
        return switch (get(key)) {
            case "1", "y", "yes", "on", "true" -> true;
            case "0", "n", "no", "off", "false" -> false;
            default -> otherwise;
        };
    }
}
