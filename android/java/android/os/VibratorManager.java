package android.os;

public abstract class VibratorManager {

    VibratorManager() {}

    public abstract int[] getVibratorIds();

    public abstract Vibrator getVibrator(int id);

    public abstract Vibrator getDefaultVibrator();

    public abstract void cancel();
}
