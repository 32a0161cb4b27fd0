package android.util;

/** No longer in the API, but old apps call it. */
public class FloatMath {

    private FloatMath() {}

    public static float ceil(float x) {
        return (float) Math.ceil(x);
    }

    public static float cos(float x) {
        return (float) Math.cos(x);
    }

    public static float exp(float x) {
        return (float) Math.exp(x);
    }

    public static float floor(float x) {
        return (float) Math.floor(x);
    }

    public static float hypot(float x, float y) {
        return (float) Math.hypot(x, y);
    }

    public static float pow(float x, float y) {
        return (float) Math.pow(x, y);
    }

    public static float sin(float x) {
        return (float) Math.sin(x);
    }

    public static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }
}
