package android.os;

import android.internal.SimpleCreator;
import java.util.Arrays;

/** Nothing can play an effect or read it back, so one is only checked. */
public abstract class VibrationEffect implements Parcelable {

    public static final int DEFAULT_AMPLITUDE = -1;
    public static final int EFFECT_CLICK = 0;
    public static final int EFFECT_DOUBLE_CLICK = 1;
    public static final int EFFECT_TICK = 2;
    public static final int EFFECT_HEAVY_CLICK = 5;

    public static final Parcelable.Creator<VibrationEffect> CREATOR = new SimpleCreator<>(
        in -> new Unplayed(),
        VibrationEffect[]::new
    );
    private static final int MAX_AMPLITUDE = 255;

    private static final class Unplayed extends VibrationEffect {

        @Override
        public void writeToParcel(Parcel out, int flags) {}
    }

    public static final class Composition {

        private boolean isEmpty = true;

        private Composition() {}

        public Composition addPrimitive(int primitive) {
            return addPrimitive(primitive, 1, 0);
        }

        public Composition addPrimitive(int primitive, float scale) {
            return addPrimitive(primitive, scale, 0);
        }

        public Composition addPrimitive(int primitive, float scale, int delay) {
            check(scale >= 0 && scale <= 1, "scale must be from 0 to 1");
            isEmpty = false;
            return this;
        }

        public VibrationEffect compose() {
            if (isEmpty) throw new IllegalStateException("A composition must have a primitive");
            return new Unplayed();
        }
    }

    VibrationEffect() {}

    private static void check(boolean holds, String rule) {
        if (!holds) throw new IllegalArgumentException(rule);
    }

    public static VibrationEffect createOneShot(long millis, int amplitude) {
        check(amplitude != 0, "amplitude must not be 0");
        return createWaveform(new long[] { millis }, new int[] { amplitude }, -1);
    }

    public static VibrationEffect createWaveform(long[] timings, int repeat) {
        return createWaveform(timings, new int[timings.length], repeat);
    }

    public static VibrationEffect createWaveform(long[] timings, int[] amplitudes, int repeat) {
        check(timings.length == amplitudes.length, "timing and amplitude arrays must be of equal length");
        check(Arrays.stream(timings).allMatch(millis -> millis >= 0), "timings must not be negative");
        check(Arrays.stream(timings).anyMatch(millis -> millis > 0), "at least one timing must be above 0");
        check(Arrays.stream(amplitudes).allMatch(a -> a >= DEFAULT_AMPLITUDE && a <= MAX_AMPLITUDE), "bad amplitude");
        check(repeat >= -1 && repeat < timings.length, "repeat must be -1 or an index of the timings");
        return new Unplayed();
    }

    public static VibrationEffect createPredefined(int effect) {
        return new Unplayed();
    }

    public static Composition startComposition() {
        return new Composition();
    }

    @Override
    public int describeContents() {
        return 0;
    }
}
