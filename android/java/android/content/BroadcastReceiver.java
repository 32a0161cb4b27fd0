package android.content;

import android.internal.app.Services;
import android.os.Bundle;
import android.os.IBinder;
import java.util.function.Consumer;

public abstract class BroadcastReceiver {

    public static class PendingResult {

        private final boolean isInitialSticky;
        private final Consumer<PendingResult> whenFinished;
        private boolean isOrdered;
        private boolean isFinished;
        private boolean isAborted;
        private int code;
        private String data;
        private Bundle extras;

        /** Not in the API. */
        public PendingResult(
            int code,
            String data,
            Bundle extras,
            boolean isOrdered,
            boolean isInitialSticky,
            Consumer<PendingResult> whenFinished
        ) {
            this.code = code;
            this.data = data;
            this.extras = extras;
            this.isOrdered = isOrdered;
            this.isInitialSticky = isInitialSticky;
            this.whenFinished = whenFinished;
        }

        public final int getResultCode() {
            return code;
        }

        public final String getResultData() {
            return data;
        }

        public final Bundle getResultExtras(boolean makesOne) {
            if (extras == null && makesOne) extras = new Bundle();
            return extras;
        }

        public final void setResultCode(int code) {
            this.code = code;
        }

        public final void setResultData(String data) {
            this.data = data;
        }

        public final void setResultExtras(Bundle extras) {
            this.extras = extras;
        }

        public final void setResult(int code, String data, Bundle extras) {
            this.code = code;
            this.data = data;
            this.extras = extras;
        }

        public final boolean getAbortBroadcast() {
            return isAborted;
        }

        public final void abortBroadcast() {
            isAborted = true;
        }

        public final void clearAbortBroadcast() {
            isAborted = false;
        }

        public final void finish() {
            synchronized (this) {
                if (isFinished) throw new IllegalStateException("Broadcast already finished");
                isFinished = true;
            }
            whenFinished.accept(this);
        }
    }

    private PendingResult pending;
    private boolean debugsUnregister;

    public BroadcastReceiver() {}

    public abstract void onReceive(Context context, Intent intent);

    /** Not in the API. */
    public final void setPendingResult(PendingResult result) {
        pending = result;
    }

    /** Not in the API. */
    public final PendingResult getPendingResult() {
        return pending;
    }

    public final PendingResult goAsync() {
        PendingResult taken = pending;
        pending = null;
        return taken;
    }

    public IBinder peekService(Context context, Intent service) {
        return Services.peek(service);
    }

    private PendingResult current() {
        if (pending == null) throw new IllegalStateException("Call while result is not pending");
        return pending;
    }

    public final int getResultCode() {
        return pending == null ? 0 : pending.code;
    }

    public final String getResultData() {
        return pending == null ? null : pending.data;
    }

    public final Bundle getResultExtras(boolean makesOne) {
        return pending == null ? null : pending.getResultExtras(makesOne);
    }

    public final void setResultCode(int code) {
        current().setResultCode(code);
    }

    public final void setResultData(String data) {
        current().setResultData(data);
    }

    public final void setResultExtras(Bundle extras) {
        current().setResultExtras(extras);
    }

    public final void setResult(int code, String data, Bundle extras) {
        current().setResult(code, data, extras);
    }

    public final boolean getAbortBroadcast() {
        return pending != null && pending.isAborted;
    }

    public final void abortBroadcast() {
        current().abortBroadcast();
    }

    public final void clearAbortBroadcast() {
        if (pending != null) pending.clearAbortBroadcast();
    }

    public final boolean isOrderedBroadcast() {
        return pending != null && pending.isOrdered;
    }

    public final boolean isInitialStickyBroadcast() {
        return pending != null && pending.isInitialSticky;
    }

    public final void setOrderedHint(boolean isOrdered) {
        if (pending != null) pending.isOrdered = isOrdered;
    }

    public final boolean getDebugUnregister() {
        return debugsUnregister;
    }

    public final void setDebugUnregister(boolean debug) {
        debugsUnregister = debug;
    }
}
