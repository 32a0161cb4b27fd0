package android.graphics;

public class PixelFormat {

    public static final int TRANSLUCENT = -3;
    public static final int TRANSPARENT = -2;
    public static final int OPAQUE = -1;
    public static final int UNKNOWN = 0;
    public static final int RGBA_8888 = 1;
    public static final int RGBX_8888 = 2;
    public static final int RGB_888 = 3;
    public static final int RGB_565 = 4;
    public static final int RGBA_5551 = 6;
    public static final int RGBA_4444 = 7;
    public static final int A_8 = 8;
    public static final int L_8 = 9;
    public static final int LA_88 = 10;
    public static final int RGB_332 = 11;
    public static final int YCbCr_422_SP = 16;
    public static final int YCbCr_420_SP = 17;
    public static final int YCbCr_422_I = 20;
    public static final int RGBA_F16 = 22;
    public static final int RGBA_1010102 = 43;
    public static final int JPEG = 0x100;

    public int bitsPerPixel;
    public int bytesPerPixel;

    public PixelFormat() {}

    public static void getPixelFormatInfo(int format, PixelFormat info) {
        info.bitsPerPixel = switch (format) {
            case RGBA_F16 -> 64;
            case RGBA_8888, RGBX_8888, RGBA_1010102 -> 32;
            case RGB_888 -> 24;
            case RGB_565, RGBA_5551, RGBA_4444, LA_88, YCbCr_422_SP, YCbCr_422_I -> 16;
            case YCbCr_420_SP -> 12;
            case A_8, L_8, RGB_332 -> 8;
            default -> throw new IllegalArgumentException("unknown pixel format " + format);
        };
        boolean isPlanar = format == YCbCr_422_SP || format == YCbCr_422_I || format == YCbCr_420_SP;
        info.bytesPerPixel = isPlanar ? 1 : info.bitsPerPixel / Byte.SIZE;
    }

    public static boolean formatHasAlpha(int format) {
        return switch (format) {
            case A_8, LA_88, RGBA_4444, RGBA_5551, RGBA_8888, RGBA_F16, RGBA_1010102, TRANSLUCENT, TRANSPARENT -> true;
            default -> false;
        };
    }
}
