package android.graphics;

public class ImageFormat {

    public static final int RGB_565 = 4;
    public static final int NV16 = 16;
    public static final int NV21 = 17;
    public static final int YUY2 = 20;
    public static final int RAW_SENSOR = 32;
    public static final int YUV_420_888 = 35;
    public static final int RAW10 = 37;
    public static final int RAW12 = 38;
    public static final int YUV_422_888 = 39;
    public static final int YUV_444_888 = 40;
    public static final int FLEX_RGB_888 = 41;
    public static final int FLEX_RGBA_8888 = 42;
    public static final int YCBCR_P010 = 54;
    public static final int Y8 = 0x20203859;
    public static final int YV12 = 0x32315659;
    public static final int DEPTH16 = 0x44363159;

    /** Returns -1 for a format that is compressed or unknown. */
    public static int getBitsPerPixel(int format) {
        return switch (format) {
            case Y8 -> 8;
            case RAW10 -> 10;
            case NV21, YV12, YUV_420_888, RAW12 -> 12;
            case RGB_565, NV16, YUY2, YUV_422_888, RAW_SENSOR, DEPTH16 -> 16;
            case YUV_444_888, FLEX_RGB_888, YCBCR_P010 -> 24;
            case FLEX_RGBA_8888 -> 32;
            default -> -1;
        };
    }
}
