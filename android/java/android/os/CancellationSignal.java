package android.os;

import java.util.concurrent.atomic.AtomicBoolean;

public final class CancellationSignal {

    public interface OnCancelListener {
        void onCancel();
    }

    /** Held while the listener runs, so that one that has been replaced is not called afterwards. */
    private final Object listenerLock = new Object();
    private final AtomicBoolean isCanceled = new AtomicBoolean();
    private OnCancelListener listener;

    public CancellationSignal() {}

    public boolean isCanceled() {
        return isCanceled.get();
    }

    public void throwIfCanceled() {
        if (isCanceled()) throw new OperationCanceledException();
    }

    public void cancel() {
        synchronized (listenerLock) {
            if (!isCanceled.getAndSet(true) && listener != null) listener.onCancel();
        }
    }

    public void setOnCancelListener(OnCancelListener newListener) {
        synchronized (listenerLock) {
            if (listener == newListener) return;
            listener = newListener;
            if (isCanceled() && listener != null) listener.onCancel();
        }
    }
}
