package android.content;

import android.internal.app.MainLoop;
import android.os.AsyncTask;
import android.os.OperationCanceledException;
import android.os.SystemClock;

/** At most one load runs at a time. One that is asked for meanwhile waits until the cancelled one has ended. */
public abstract class AsyncTaskLoader<D> extends Loader<D> {

    private final Runnable startWanted = this::startWanted;
    private boolean isWanted;
    private boolean isRunning;
    private volatile boolean isCancelled;
    private long throttleMillis;
    /** The uptime before which no load starts. */
    private long earliestStart;

    public AsyncTaskLoader(Context context) {
        super(context);
    }

    public abstract D loadInBackground();

    protected D onLoadInBackground() {
        return loadInBackground();
    }

    public void onCanceled(D data) {}

    public void cancelLoadInBackground() {}

    public boolean isLoadInBackgroundCanceled() {
        return isCancelled;
    }

    public void setUpdateThrottle(long millis) {
        throttleMillis = millis;
    }

    @Override
    protected void onForceLoad() {
        cancelLoad();
        isWanted = true;
        startWanted();
    }

    @Override
    protected boolean onCancelLoad() {
        isWanted = false;
        MainLoop.HANDLER.removeCallbacks(startWanted);
        if (!isRunning || isCancelled) return false;
        isCancelled = true;
        cancelLoadInBackground();
        return true;
    }

    private void startWanted() {
        if (!isWanted || isRunning) return;
        if (SystemClock.uptimeMillis() < earliestStart) {
            MainLoop.HANDLER.postAtTime(startWanted, earliestStart);
            return;
        }
        isWanted = false;
        isRunning = true;
        AsyncTask.THREAD_POOL_EXECUTOR.execute(() -> {
            D data = load();
            MainLoop.HANDLER.post(() -> finish(data));
        });
    }

    private D load() {
        try {
            return onLoadInBackground();
        } catch (OperationCanceledException e) {
            if (!isCancelled) throw e;
            return null;
        }
    }

    private void finish(D data) {
        boolean wasCancelled = isCancelled;
        isRunning = false;
        isCancelled = false;
        earliestStart = SystemClock.uptimeMillis() + throttleMillis;
        if (wasCancelled) {
            onCanceled(data);
            if (!isWanted) rollbackContentChanged();
            deliverCancellation();
            startWanted();
        } else if (isAbandoned()) {
            onCanceled(data);
        } else {
            commitContentChanged();
            deliverResult(data);
        }
    }
}
