package android.os;

import android.internal.app.Permissions;
import android.media.AudioAttributes;
import java.util.Arrays;

/** The device has no vibrator, so asking for a vibration has no effect. */
public abstract class Vibrator {

    public static final int VIBRATION_EFFECT_SUPPORT_UNKNOWN = 0;
    public static final int VIBRATION_EFFECT_SUPPORT_YES = 1;
    public static final int VIBRATION_EFFECT_SUPPORT_NO = 2;

    Vibrator() {}

    public abstract boolean hasVibrator();

    public abstract boolean hasAmplitudeControl();

    public abstract void cancel();

    public int getId() {
        return -1;
    }

    public void vibrate(long millis) {
        Permissions.require("VIBRATE");
    }

    public void vibrate(long millis, AudioAttributes attributes) {
        vibrate(millis);
    }

    public void vibrate(long[] pattern, int repeat) {
        if (repeat < -1 || repeat >= pattern.length) throw new ArrayIndexOutOfBoundsException(repeat);
        Permissions.require("VIBRATE");
    }

    public void vibrate(long[] pattern, int repeat, AudioAttributes attributes) {
        vibrate(pattern, repeat);
    }

    public void vibrate(VibrationEffect effect) {
        Permissions.require("VIBRATE");
    }

    public void vibrate(VibrationEffect effect, AudioAttributes attributes) {
        vibrate(effect);
    }

    public void vibrate(VibrationEffect effect, VibrationAttributes attributes) {
        vibrate(effect);
    }

    public int[] areEffectsSupported(int... effects) {
        int[] answers = new int[effects.length];
        Arrays.fill(answers, VIBRATION_EFFECT_SUPPORT_NO);
        return answers;
    }

    public final int areAllEffectsSupported(int... effects) {
        return effects.length == 0 ? VIBRATION_EFFECT_SUPPORT_YES : VIBRATION_EFFECT_SUPPORT_NO;
    }

    public boolean[] arePrimitivesSupported(int... primitives) {
        return new boolean[primitives.length];
    }

    public final boolean areAllPrimitivesSupported(int... primitives) {
        return primitives.length == 0;
    }

    public int[] getPrimitiveDurations(int... primitives) {
        return new int[primitives.length];
    }
}
