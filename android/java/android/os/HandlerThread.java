package android.os;

import java.util.function.Consumer;

public class HandlerThread extends Thread {

    private final int priority;
    private final ConditionVariable prepared = new ConditionVariable();
    private volatile Looper looper;
    private volatile int tid = -1;

    public HandlerThread(String name) {
        this(name, Process.THREAD_PRIORITY_DEFAULT);
    }

    public HandlerThread(String name, int priority) {
        super(name);
        this.priority = priority;
    }

    protected void onLooperPrepared() {}

    @Override
    public void run() {
        tid = Process.myTid();
        Looper.prepare();
        looper = Looper.myLooper();
        prepared.open();
        Process.setThreadPriority(priority);
        onLooperPrepared();
        Looper.loop();
        tid = -1;
    }

    public Looper getLooper() {
        // A subclass's run may end without preparing a looper.
        final int patienceMillis = 100;
        while (isAlive()) {
            if (prepared.block(patienceMillis)) return looper;
        }
        return null;
    }

    public int getThreadId() {
        return tid;
    }

    public boolean quit() {
        return withLooper(Looper::quit);
    }

    public boolean quitSafely() {
        return withLooper(Looper::quitSafely);
    }

    private boolean withLooper(Consumer<Looper> action) {
        Looper running = getLooper();
        if (running != null) action.accept(running);
        return running != null;
    }
}
