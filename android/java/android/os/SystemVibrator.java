package android.os;

final class SystemVibrator extends Vibrator {

    @Override
    public boolean hasVibrator() {
        return false;
    }

    @Override
    public boolean hasAmplitudeControl() {
        return false;
    }

    @Override
    public void cancel() {}
}
