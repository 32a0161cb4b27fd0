package android.os;

import android.util.Log;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Tells when the first token is taken, and when the last is given back. In one process, no token's owner can die. */
public abstract class TokenWatcher {

    private final Map<IBinder, String> holders = new LinkedHashMap<>();
    private final Handler handler;
    private final String tag;
    /** What the subclass was last told. It is used on the handler's thread. */
    private boolean isKnownAcquired;

    public TokenWatcher(Handler handler, String tag) {
        this.handler = handler;
        this.tag = Objects.toString(tag, "TokenWatcher");
    }

    public abstract void acquired();

    public abstract void released();

    public void acquire(IBinder token, String holder) {
        synchronized (holders) {
            holders.putIfAbsent(token, holder);
        }
        handler.post(this::report);
    }

    public void release(IBinder token) {
        cleanup(token, true);
    }

    public void cleanup(IBinder token, boolean unlinks) {
        synchronized (holders) {
            holders.remove(token);
        }
        handler.post(this::report);
    }

    private void report() {
        if (isAcquired() == isKnownAcquired) return;
        isKnownAcquired = !isKnownAcquired;
        if (isKnownAcquired) acquired();
        else released();
    }

    public boolean isAcquired() {
        synchronized (holders) {
            return !holders.isEmpty();
        }
    }

    public void dump() {
        Log.i(tag, describe());
    }

    public void dump(PrintWriter out) {
        out.println(describe());
    }

    private String describe() {
        synchronized (holders) {
            return "Token count: " + holders.size() + " " + holders.values();
        }
    }
}
