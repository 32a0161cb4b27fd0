package android.animation;

public abstract class Keyframe implements Cloneable {

    private float fraction;
    private TimeInterpolator interpolator;
    Class<?> type;
    boolean hasValue;

    public Keyframe() {}

    public static Keyframe ofInt(float fraction) {
        return new Holder(fraction, int.class, 0, false);
    }

    public static Keyframe ofInt(float fraction, int value) {
        return new Holder(fraction, int.class, value, true);
    }

    public static Keyframe ofFloat(float fraction) {
        return new Holder(fraction, float.class, 0f, false);
    }

    public static Keyframe ofFloat(float fraction, float value) {
        return new Holder(fraction, float.class, value, true);
    }

    public static Keyframe ofObject(float fraction) {
        return ofObject(fraction, null);
    }

    public static Keyframe ofObject(float fraction, Object value) {
        return new Holder(fraction, value == null ? Object.class : value.getClass(), value, value != null);
    }

    public abstract Object getValue();

    public abstract void setValue(Object value);

    @Override
    public abstract Keyframe clone();

    public boolean hasValue() {
        return hasValue;
    }

    public float getFraction() {
        return fraction;
    }

    public void setFraction(float fraction) {
        this.fraction = fraction;
    }

    public TimeInterpolator getInterpolator() {
        return interpolator;
    }

    public void setInterpolator(TimeInterpolator interpolator) {
        this.interpolator = interpolator;
    }

    @SuppressWarnings("rawtypes")
    public Class getType() {
        return type;
    }

    private static final class Holder extends Keyframe {

        private Object value;

        Holder(float fraction, Class<?> type, Object value, boolean hasValue) {
            setFraction(fraction);
            this.type = type;
            this.value = value;
            this.hasValue = hasValue;
        }

        @Override
        public Object getValue() {
            return value;
        }

        /** One of ints or floats takes nothing else. */
        @Override
        public void setValue(Object given) {
            if (type.isPrimitive() && !value.getClass().isInstance(given)) return;
            value = given;
            hasValue = given != null;
        }

        @Override
        public Keyframe clone() {
            Keyframe copy = new Holder(getFraction(), type, value, hasValue);
            copy.setInterpolator(getInterpolator());
            return copy;
        }
    }
}
