package android.graphics;

import java.nio.ByteBuffer;

/** Converts pixels. A bitmap holds each as an int of ARGB, with no more precision than its config has. */
final class PixelFormats {

    private PixelFormats() {}

    static int premultiply(int color) {
        int a = color >>> 24;
        if (a == 255) return color;
        return Color.argb(
            a,
            scale(Color.red(color), a, 255),
            scale(Color.green(color), a, 255),
            scale(Color.blue(color), a, 255)
        );
    }

    static int unpremultiply(int pixel) {
        int a = pixel >>> 24;
        if (a == 255 || a == 0) return a == 0 ? 0 : pixel;
        return Color.argb(
            a,
            scale(Color.red(pixel), 255, a),
            scale(Color.green(pixel), 255, a),
            scale(Color.blue(pixel), 255, a)
        );
    }

    private static int scale(int level, int by, int over) {
        return Math.min((level * by + over / 2) / over, 255);
    }

    /** Drops what a config cannot hold. */
    static int reduce(int pixel, Bitmap.Config config) {
        if (config == Bitmap.Config.ALPHA_8) return pixel & 0xff000000;
        return config == Bitmap.Config.RGB_565 ? from565(to565(pixel)) : pixel;
    }

    private static int to565(int pixel) {
        return ((Color.red(pixel) >> 3) << 11) | ((Color.green(pixel) >> 2) << 5) | (Color.blue(pixel) >> 3);
    }

    private static int from565(int bits) {
        return Color.rgb(
            scale((bits >> 11) & 31, 255, 31),
            scale((bits >> 5) & 63, 255, 63),
            scale(bits & 31, 255, 31)
        );
    }

    static int bytesPerPixel(Bitmap.Config config) {
        return switch (config) {
            case ALPHA_8 -> 1;
            case RGB_565 -> 2;
            case RGBA_F16 -> 8;
            default -> 4;
        };
    }

    /** Writes a pixel as a device has it in memory. The buffer is little-endian. */
    static void put(ByteBuffer out, int pixel, Bitmap.Config config) {
        switch (config) {
            case ALPHA_8 -> out.put((byte) (pixel >>> 24));
            case RGB_565 -> out.putShort((short) to565(pixel));
            case ARGB_8888, HARDWARE -> out.putInt(swapRedAndBlue(pixel));
            default -> throw new UnsupportedOperationException("dextab has no raw pixels of " + config);
        }
    }

    static int get(ByteBuffer in, Bitmap.Config config) {
        return switch (config) {
            case ALPHA_8 -> in.get() << 24;
            case RGB_565 -> from565(in.getShort());
            case ARGB_8888, HARDWARE -> swapRedAndBlue(in.getInt());
            default -> throw new UnsupportedOperationException("dextab has no raw pixels of " + config);
        };
    }

    private static int swapRedAndBlue(int pixel) {
        return (pixel & 0xff00ff00) | ((pixel >> 16) & 255) | ((pixel & 255) << 16);
    }
}
