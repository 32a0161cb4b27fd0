package android.graphics;

import android.util.Half;
import java.util.Arrays;
import java.util.Locale;

/**
 * A colour is an int of ARGB, an instance, or a long. A long in sRGB has the int in its upper half. In any other space
 * it has three half floats, ten bits of alpha, and six for the space's id.
 */
public class Color {

    public static final int YELLOW = -256;
    public static final int WHITE = -1;
    public static final int TRANSPARENT = 0;
    public static final int BLACK = 0xff000000;
    public static final int BLUE = 0xff0000ff;
    public static final int GREEN = 0xff00ff00;
    public static final int CYAN = 0xff00ffff;
    public static final int DKGRAY = 0xff444444;
    public static final int GRAY = 0xff888888;
    public static final int LTGRAY = 0xffcccccc;
    public static final int RED = 0xffff0000;
    public static final int MAGENTA = 0xffff00ff;
    private static final int ID_MASK = 0x3f;
    private static final int MAX_ALPHA = 0x3ff;

    /** The last is alpha. */
    private final float[] components;
    private final ColorSpace space;

    public Color() {
        this(new float[] { 0, 0, 0, 1 }, srgb());
    }

    private Color(float[] components, ColorSpace space) {
        this.components = components;
        this.space = space;
    }

    private static ColorSpace srgb() {
        return ColorSpace.get(ColorSpace.Named.SRGB);
    }

    // As an int.

    public static int alpha(int color) {
        return color >>> 24;
    }

    public static int red(int color) {
        return (color >> 16) & 0xff;
    }

    public static int green(int color) {
        return (color >> 8) & 0xff;
    }

    public static int blue(int color) {
        return color & 0xff;
    }

    public static int rgb(int red, int green, int blue) {
        return argb(0xff, red, green, blue);
    }

    public static int rgb(float red, float green, float blue) {
        return argb(1f, red, green, blue);
    }

    public static int argb(int alpha, int red, int green, int blue) {
        return (alpha << 24) | (red << 16) | (green << 8) | blue;
    }

    public static int argb(float alpha, float red, float green, float blue) {
        return argb(toByte(alpha), toByte(red), toByte(green), toByte(blue));
    }

    private static int toByte(float component) {
        return (int) (component * 255 + 0.5f);
    }

    private static float clamp(float value) {
        return Math.max(0, Math.min(value, 1));
    }

    public static float luminance(int color) {
        return valueOf(color).luminance();
    }

    public static int parseColor(String text) {
        if (text.charAt(0) == '#') {
            long digits = Long.parseLong(text.substring(1), 16);
            if (text.length() == "#rrggbb".length()) return BLACK | (int) digits;
            if (text.length() == "#aarrggbb".length()) return (int) digits;
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "black" -> BLACK;
            case "darkgray", "darkgrey" -> DKGRAY;
            case "gray", "grey" -> GRAY;
            case "lightgray", "lightgrey" -> LTGRAY;
            case "white" -> WHITE;
            case "red" -> RED;
            case "green", "lime" -> GREEN;
            case "blue" -> BLUE;
            case "yellow" -> YELLOW;
            case "cyan", "aqua" -> CYAN;
            case "magenta", "fuchsia" -> MAGENTA;
            case "maroon" -> 0xff800000;
            case "navy" -> 0xff000080;
            case "olive" -> 0xff808000;
            case "purple" -> 0xff800080;
            case "silver" -> 0xffc0c0c0;
            case "teal" -> 0xff008080;
            default -> throw new IllegalArgumentException("Unknown color");
        };
    }

    private static void checkHsv(float[] hsv) {
        if (hsv.length < 3) throw new RuntimeException("3 components required for hsv");
    }

    public static void colorToHSV(int color, float[] hsv) {
        RGBToHSV(red(color), green(color), blue(color), hsv);
    }

    public static void RGBToHSV(int red, int green, int blue, float[] hsv) {
        checkHsv(hsv);
        int max = Math.max(red, Math.max(green, blue));
        float spread = max - Math.min(red, Math.min(green, blue));
        float sixths =
            spread == 0
                ? 0
                : red == max
                  ? (green - blue) / spread
                  : green == max
                    ? 2 + (blue - red) / spread
                    : 4 + (red - green) / spread;
        hsv[0] = 60 * sixths + (sixths < 0 ? 360 : 0);
        hsv[1] = spread == 0 ? 0 : spread / max;
        hsv[2] = max / 255f;
    }

    public static int HSVToColor(float[] hsv) {
        return HSVToColor(0xff, hsv);
    }

    public static int HSVToColor(int alpha, float[] hsv) {
        checkHsv(hsv);
        return argb(alpha, channel(hsv, 5), channel(hsv, 3), channel(hsv, 1));
    }

    /** Each channel follows one curve around the circle of hues, from its own starting sixth. */
    private static int channel(float[] hsv, int start) {
        float sixths = (start + (hsv[0] < 0 || hsv[0] >= 360 ? 0 : hsv[0] / 60)) % 6;
        return toByte(clamp(hsv[2]) * (1 - clamp(hsv[1]) * clamp(Math.min(sixths, 4 - sixths))));
    }

    // As a long.

    private static boolean holdsInt(long color) {
        return (color & ID_MASK) == 0;
    }

    private static float component(long color, int index) {
        if (holdsInt(color)) return ((color >> (48 - 8 * index)) & 0xff) / 255f;
        return Half.toFloat((short) (color >> (48 - 16 * index)));
    }

    public static float red(long color) {
        return component(color, 0);
    }

    public static float green(long color) {
        return component(color, 1);
    }

    public static float blue(long color) {
        return component(color, 2);
    }

    public static float alpha(long color) {
        return holdsInt(color) ? (color >>> 56) / 255f : ((color >> 6) & MAX_ALPHA) / (float) MAX_ALPHA;
    }

    public static ColorSpace colorSpace(long color) {
        return ColorSpace.withId((int) color & ID_MASK);
    }

    public static boolean isSrgb(long color) {
        return colorSpace(color).isSrgb();
    }

    public static boolean isWideGamut(long color) {
        return colorSpace(color).isWideGamut();
    }

    public static boolean isInColorSpace(long color, ColorSpace space) {
        return (color & ID_MASK) == space.getId();
    }

    public static int toArgb(long color) {
        return holdsInt(color) ? (int) (color >> 32) : valueOf(color).toArgb();
    }

    public static float luminance(long color) {
        return valueOf(color).luminance();
    }

    public static long pack(int color) {
        return (long) color << 32;
    }

    public static long pack(float red, float green, float blue) {
        return pack(red, green, blue, 1);
    }

    public static long pack(float red, float green, float blue, float alpha) {
        return pack(argb(alpha, red, green, blue));
    }

    public static long pack(float red, float green, float blue, float alpha, ColorSpace space) {
        if (space.isSrgb()) return pack(red, green, blue, alpha);
        if (space.getId() == ColorSpace.MIN_ID) {
            throw new IllegalArgumentException(
                "Unknown color space, please use a color space returned by ColorSpace.get()"
            );
        }
        long halves = 0;
        for (float component : new float[] { red, green, blue })
            halves = (halves << 16) | Half.halfToRawIntBits(Half.toHalf(component));
        return (halves << 16) | ((int) (clamp(alpha) * MAX_ALPHA + 0.5f) << 6) | space.getId();
    }

    public static long convert(int color, ColorSpace to) {
        return convert(pack(color), to);
    }

    public static long convert(long color, ColorSpace to) {
        return convert(color, ColorSpace.connect(colorSpace(color), to));
    }

    public static long convert(long color, ColorSpace.Connector connector) {
        return convert(red(color), green(color), blue(color), alpha(color), connector);
    }

    public static long convert(float r, float g, float b, float a, ColorSpace from, ColorSpace to) {
        return convert(r, g, b, a, ColorSpace.connect(from, to));
    }

    public static long convert(float r, float g, float b, float a, ColorSpace.Connector connector) {
        float[] c = connector.transform(r, g, b);
        return pack(c[0], c[1], c[2], a, connector.getDestination());
    }

    // As an instance.

    public static Color valueOf(int color) {
        return valueOf(pack(color));
    }

    public static Color valueOf(long color) {
        return valueOf(red(color), green(color), blue(color), alpha(color), colorSpace(color));
    }

    public static Color valueOf(float r, float g, float b) {
        return valueOf(r, g, b, 1, srgb());
    }

    public static Color valueOf(float r, float g, float b, float a) {
        return valueOf(clamp(r), clamp(g), clamp(b), clamp(a), srgb());
    }

    public static Color valueOf(float r, float g, float b, float a, ColorSpace space) {
        return valueOf(new float[] { r, g, b, a }, space);
    }

    public static Color valueOf(float[] components, ColorSpace space) {
        int count = space.getComponentCount() + 1;
        if (components.length < count) throw new IllegalArgumentException(
            "The color space needs " + count + " components"
        );
        return new Color(Arrays.copyOf(components, count), space);
    }

    public ColorSpace getColorSpace() {
        return space;
    }

    public ColorSpace.Model getModel() {
        return space.getModel();
    }

    public boolean isWideGamut() {
        return space.isWideGamut();
    }

    public boolean isSrgb() {
        return space.isSrgb();
    }

    public int getComponentCount() {
        return components.length;
    }

    public float getComponent(int index) {
        return components[index];
    }

    public float[] getComponents() {
        return components.clone();
    }

    public float[] getComponents(float[] into) {
        if (into == null) return getComponents();
        if (into.length < components.length) throw new IllegalArgumentException("The array is too short");
        System.arraycopy(components, 0, into, 0, components.length);
        return into;
    }

    public float red() {
        return components[0];
    }

    public float green() {
        return components[1];
    }

    public float blue() {
        return components[2];
    }

    public float alpha() {
        return components[components.length - 1];
    }

    public long pack() {
        return pack(red(), green(), blue(), alpha(), space);
    }

    public Color convert(ColorSpace to) {
        return new Color(ColorSpace.connect(space, to).transform(getComponents()), to);
    }

    public int toArgb() {
        Color c = isSrgb() ? this : convert(srgb());
        return argb(alpha(), c.red(), c.green(), c.blue());
    }

    public float luminance() {
        if (!(space instanceof ColorSpace.Rgb rgb)) throw new IllegalArgumentException(
            "The color must be in an RGB color space"
        );
        float[] light = rgb.toLinear(getComponents());
        return clamp((float) (0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2]));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Color color && Arrays.equals(components, color.components) && space.equals(color.space);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(components) + space.hashCode();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Color(");
        for (float component : components) text.append(component).append(", ");
        return text + space.getName() + ")";
    }
}
