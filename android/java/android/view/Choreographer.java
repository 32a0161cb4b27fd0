package android.view;

import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import java.util.ArrayList;
import java.util.List;

/** Runs callbacks sixty times a second, by the clock. */
public final class Choreographer {

    public interface FrameCallback {
        void doFrame(long frameTimeNanos);
    }

    private record Posted(FrameCallback callback, long due) {}

    private static final long FRAME_MILLIS = 16;
    private static final long NEVER = Long.MAX_VALUE;
    private static final ThreadLocal<Choreographer> current = ThreadLocal.withInitial(Choreographer::new);

    private final Handler handler;
    private final Runnable frame = this::doFrame;
    private final List<Posted> posted = new ArrayList<>();
    /** The uptime for which a frame is on the looper's queue. */
    private long nextFrame = NEVER;

    private Choreographer() {
        if (Looper.myLooper() == null) throw new IllegalStateException("The current thread must have a looper!");
        handler = Handler.createAsync(Looper.myLooper());
    }

    public static Choreographer getInstance() {
        return current.get();
    }

    public void postFrameCallback(FrameCallback callback) {
        postFrameCallbackDelayed(callback, 0);
    }

    public synchronized void postFrameCallbackDelayed(FrameCallback callback, long delayMillis) {
        if (callback == null) throw new IllegalArgumentException("callback must not be null");
        long due = SystemClock.uptimeMillis() + delayMillis;
        posted.add(new Posted(callback, due));
        schedule(due);
    }

    public synchronized void removeFrameCallback(FrameCallback callback) {
        if (callback == null) throw new IllegalArgumentException("callback must not be null");
        posted.removeIf(entry -> entry.callback == callback);
    }

    private void schedule(long due) {
        long time = (due / FRAME_MILLIS + 1) * FRAME_MILLIS;
        if (time >= nextFrame) return;
        nextFrame = time;
        handler.removeCallbacks(frame);
        handler.postAtTime(frame, time);
    }

    private void doFrame() {
        long nanos = System.nanoTime();
        long now = SystemClock.uptimeMillis();
        List<Posted> before;
        synchronized (this) {
            nextFrame = NEVER;
            before = new ArrayList<>(posted);
        }
        for (Posted entry : before) {
            if (take(entry, now)) entry.callback.doFrame(nanos);
        }
    }

    /** Reports whether a callback is to run now. An earlier one of this frame may have removed it. */
    private synchronized boolean take(Posted entry, long now) {
        if (entry.due <= now) return posted.removeIf(other -> other == entry);
        schedule(entry.due);
        return false;
    }
}
