package android.os;

public abstract class CountDownTimer {

    private final long duration;
    private final long interval;
    private final Handler handler = new Handler();
    private final Runnable step = this::step;
    private long end;
    private boolean isCancelled;

    public CountDownTimer(long millisInFuture, long countDownInterval) {
        duration = millisInFuture;
        interval = countDownInterval;
    }

    public abstract void onTick(long millisUntilFinished);

    public abstract void onFinish();

    public final synchronized CountDownTimer start() {
        isCancelled = false;
        if (duration <= 0) {
            onFinish();
        } else {
            end = SystemClock.elapsedRealtime() + duration;
            handler.post(step);
        }
        return this;
    }

    public final synchronized void cancel() {
        isCancelled = true;
        handler.removeCallbacks(step);
    }

    private synchronized void step() {
        if (isCancelled) return;
        long tickTime = SystemClock.elapsedRealtime();
        long left = end - tickTime;
        if (left <= 0) {
            onFinish();
            return;
        }
        onTick(left);
        long spent = SystemClock.elapsedRealtime() - tickTime;
        // The time in onTick counts towards the interval, and the ticks that it overran are skipped.
        long delay = left < interval ? left - spent : interval <= 0 ? 0 : interval - (spent % interval);
        handler.postDelayed(step, delay);
    }
}
