package android.animation;

/** Colours are blended as light, and not as their encoded values. */
@SuppressWarnings("rawtypes")
public class ArgbEvaluator implements TypeEvaluator {

    private static final double GAMMA = 2.2;

    @Override
    public Object evaluate(float fraction, Object start, Object end) {
        int color = 0;
        for (int shift = 24; shift >= 0; shift -= 8) {
            double gamma = shift == 24 ? 1 : GAMMA;
            double from = Math.pow((((Integer) start >> shift) & 0xff) / 255.0, gamma);
            double to = Math.pow((((Integer) end >> shift) & 0xff) / 255.0, gamma);
            color |= (int) Math.round(255 * Math.pow(from + fraction * (to - from), 1 / gamma)) << shift;
        }
        return color;
    }
}
