package android.os;

final class SystemVibratorManager extends VibratorManager {

    private final Vibrator none = new SystemVibrator();

    @Override
    public int[] getVibratorIds() {
        return new int[0];
    }

    @Override
    public Vibrator getVibrator(int id) {
        return none;
    }

    @Override
    public Vibrator getDefaultVibrator() {
        return none;
    }

    @Override
    public void cancel() {}
}
