package android.util;

/** A value of a resource or an attribute, with its type and where it came from. */
public class TypedValue {

    public static final int COMPLEX_MANTISSA_MASK = 0xffffff;
    public static final int COMPLEX_MANTISSA_SHIFT = 8;
    public static final int COMPLEX_RADIX_0p23 = 3;
    public static final int COMPLEX_RADIX_16p7 = 1;
    public static final int COMPLEX_RADIX_23p0 = 0;
    public static final int COMPLEX_RADIX_8p15 = 2;
    public static final int COMPLEX_RADIX_MASK = 0x03;
    public static final int COMPLEX_RADIX_SHIFT = 4;
    public static final int COMPLEX_UNIT_DIP = 1;
    public static final int COMPLEX_UNIT_FRACTION = 0;
    public static final int COMPLEX_UNIT_FRACTION_PARENT = 1;
    public static final int COMPLEX_UNIT_IN = 4;
    public static final int COMPLEX_UNIT_MASK = 0x0f;
    public static final int COMPLEX_UNIT_MM = 5;
    public static final int COMPLEX_UNIT_PT = 3;
    public static final int COMPLEX_UNIT_PX = 0;
    public static final int COMPLEX_UNIT_SHIFT = 0;
    public static final int COMPLEX_UNIT_SP = 2;
    public static final int DATA_NULL_EMPTY = 1;
    public static final int DATA_NULL_UNDEFINED = 0;
    public static final int DENSITY_DEFAULT = 0;
    public static final int DENSITY_NONE = 0xffff;
    public static final int TYPE_ATTRIBUTE = 0x02;
    public static final int TYPE_DIMENSION = 0x05;
    public static final int TYPE_FIRST_COLOR_INT = 0x1c;
    public static final int TYPE_FIRST_INT = 0x10;
    public static final int TYPE_FLOAT = 0x04;
    public static final int TYPE_FRACTION = 0x06;
    public static final int TYPE_INT_BOOLEAN = 0x12;
    public static final int TYPE_INT_COLOR_ARGB4 = 0x1e;
    public static final int TYPE_INT_COLOR_ARGB8 = 0x1c;
    public static final int TYPE_INT_COLOR_RGB4 = 0x1f;
    public static final int TYPE_INT_COLOR_RGB8 = 0x1d;
    public static final int TYPE_INT_DEC = 0x10;
    public static final int TYPE_INT_HEX = 0x11;
    public static final int TYPE_LAST_COLOR_INT = 0x1f;
    public static final int TYPE_LAST_INT = 0x1f;
    public static final int TYPE_NULL = 0x00;
    public static final int TYPE_REFERENCE = 0x01;
    public static final int TYPE_STRING = 0x03;

    /** For each radix, what the mantissa is to be multiplied by. */
    private static final float[] SCALES = { 1f, 0x1p-7f, 0x1p-15f, 0x1p-23f };
    private static final String[] DIMENSION_UNITS = { "px", "dip", "sp", "pt", "in", "mm" };
    private static final String[] FRACTION_UNITS = { "%", "%p" };

    public int type;
    public CharSequence string;
    public int data;
    public int assetCookie;
    public int resourceId;
    public int changingConfigurations = -1;
    public int density;
    public int sourceResourceId;

    public final float getFloat() {
        return Float.intBitsToFloat(data);
    }

    public boolean isColorType() {
        return isColor(type);
    }

    private static boolean isColor(int type) {
        return type >= TYPE_FIRST_COLOR_INT && type <= TYPE_LAST_COLOR_INT;
    }

    public int getComplexUnit() {
        return unitOf(data);
    }

    private static int unitOf(int complex) {
        return (complex >> COMPLEX_UNIT_SHIFT) & COMPLEX_UNIT_MASK;
    }

    public float getDimension(DisplayMetrics metrics) {
        return complexToDimension(data, metrics);
    }

    public float getFraction(float base, float parentBase) {
        return complexToFraction(data, base, parentBase);
    }

    public static float complexToFloat(int complex) {
        int mantissa = complex >> COMPLEX_MANTISSA_SHIFT;
        return mantissa * SCALES[(complex >> COMPLEX_RADIX_SHIFT) & COMPLEX_RADIX_MASK];
    }

    public static float complexToDimension(int data, DisplayMetrics metrics) {
        return applyDimension(unitOf(data), complexToFloat(data), metrics);
    }

    public static int complexToDimensionPixelOffset(int data, DisplayMetrics metrics) {
        return (int) complexToDimension(data, metrics);
    }

    /** Rounds, but keeps a size that is not zero from becoming zero. */
    public static int complexToDimensionPixelSize(int data, DisplayMetrics metrics) {
        float pixels = complexToDimension(data, metrics);
        int rounded = (int) (pixels + Math.copySign(0.5f, pixels));
        return rounded != 0 ? rounded : (int) Math.signum(complexToFloat(data));
    }

    public static float complexToFraction(int data, float base, float parentBase) {
        return switch (unitOf(data)) {
            case COMPLEX_UNIT_FRACTION -> complexToFloat(data) * base;
            case COMPLEX_UNIT_FRACTION_PARENT -> complexToFloat(data) * parentBase;
            default -> 0;
        };
    }

    public static float applyDimension(int unit, float value, DisplayMetrics metrics) {
        return switch (unit) {
            case COMPLEX_UNIT_PX -> value;
            case COMPLEX_UNIT_DIP -> value * metrics.density;
            case COMPLEX_UNIT_SP -> value * metrics.scaledDensity;
            case COMPLEX_UNIT_PT -> value * metrics.xdpi * (1f / 72);
            case COMPLEX_UNIT_IN -> value * metrics.xdpi;
            case COMPLEX_UNIT_MM -> value * metrics.xdpi * (1f / 25.4f);
            default -> 0;
        };
    }

    public static float convertDimensionToPixels(int unit, float value, DisplayMetrics metrics) {
        return applyDimension(unit, value, metrics);
    }

    public static float deriveDimension(int unit, float pixels, DisplayMetrics metrics) {
        if (unit < COMPLEX_UNIT_PX || unit > COMPLEX_UNIT_MM) throw new IllegalArgumentException(
            "Invalid unit " + unit
        );
        float pixelsPerUnit = applyDimension(unit, 1, metrics);
        return pixelsPerUnit == 0 ? 0 : pixels / pixelsPerUnit;
    }

    public static float convertPixelsToDimension(int unit, float pixels, DisplayMetrics metrics) {
        return deriveDimension(unit, pixels, metrics);
    }

    public final CharSequence coerceToString() {
        return type == TYPE_STRING ? string : coerceToString(type, data);
    }

    public static final String coerceToString(int type, int data) {
        if (isColor(type)) return "#" + Integer.toHexString(data);
        return switch (type) {
            case TYPE_REFERENCE -> "@" + data;
            case TYPE_ATTRIBUTE -> "?" + data;
            case TYPE_FLOAT -> Float.toString(Float.intBitsToFloat(data));
            case TYPE_DIMENSION -> complexToFloat(data) + DIMENSION_UNITS[unitOf(data)];
            case TYPE_FRACTION -> complexToFloat(data) * 100 + FRACTION_UNITS[unitOf(data)];
            case TYPE_INT_HEX -> "0x" + Integer.toHexString(data);
            case TYPE_INT_BOOLEAN -> Boolean.toString(data != 0);
            default -> type >= TYPE_FIRST_INT && type <= TYPE_LAST_INT ? Integer.toString(data) : null;
        };
    }

    public void setTo(TypedValue other) {
        type = other.type;
        string = other.string;
        data = other.data;
        assetCookie = other.assetCookie;
        resourceId = other.resourceId;
        density = other.density;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("TypedValue{t=0x").append(Integer.toHexString(type));
        text.append("/d=0x").append(Integer.toHexString(data));
        if (type == TYPE_STRING) text.append(" \"")
            .append(string == null ? "<null>" : string)
            .append('"');
        if (assetCookie != 0) text.append(" a=").append(assetCookie);
        if (resourceId != 0) text.append(" r=0x").append(Integer.toHexString(resourceId));
        return text.append('}').toString();
    }
}
