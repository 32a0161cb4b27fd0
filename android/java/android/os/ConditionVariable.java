package android.os;

public class ConditionVariable {

    private boolean isOpen;

    public ConditionVariable() {}

    public ConditionVariable(boolean open) {
        isOpen = open;
    }

    public synchronized void open() {
        isOpen = true;
        notifyAll();
    }

    public synchronized void close() {
        isOpen = false;
    }

    public void block() {
        block(0);
    }

    /** A timeout of 0 is none. As on a device, an interrupt is swallowed. */
    public synchronized boolean block(long timeoutMillis) {
        long start = SystemClock.elapsedRealtime();
        while (!isOpen) {
            long left = timeoutMillis - (SystemClock.elapsedRealtime() - start);
            if (timeoutMillis != 0 && left <= 0) return false;
            try {
                wait(timeoutMillis == 0 ? 0 : left);
            } catch (InterruptedException e) {
                continue;
            }
        }
        return true;
    }
}
