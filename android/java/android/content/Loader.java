package android.content;

import android.database.ContentObserver;
import android.os.Handler;
import java.io.FileDescriptor;
import java.io.PrintWriter;

public class Loader<D> {

    public interface OnLoadCompleteListener<D> {
        void onLoadComplete(Loader<D> loader, D data);
    }

    public interface OnLoadCanceledListener<D> {
        void onLoadCanceled(Loader<D> loader);
    }

    public final class ForceLoadContentObserver extends ContentObserver {

        public ForceLoadContentObserver() {
            super(new Handler());
        }

        @Override
        public boolean deliverSelfNotifications() {
            return true;
        }

        @Override
        public void onChange(boolean selfChange) {
            onContentChanged();
        }
    }

    private enum State {
        RESET,
        STARTED,
        STOPPED
    }

    private Context context;
    private int id;
    private boolean abandoned;
    private State state = State.RESET;
    private OnLoadCompleteListener<D> completeListener;
    private OnLoadCanceledListener<D> canceledListener;
    /** The content has changed while it was stopped. */
    private boolean hasChange;
    /** A change has been taken, and its load has not ended. */
    private boolean isLoadingChange;

    public Loader(Context context) {
        this.context = context.getApplicationContext();
    }

    public Context getContext() {
        return context;
    }

    public int getId() {
        return id;
    }

    public boolean isAbandoned() {
        return abandoned;
    }

    public boolean isStarted() {
        return state == State.STARTED;
    }

    public boolean isReset() {
        return state == State.RESET;
    }

    public void deliverResult(D data) {
        if (completeListener != null) completeListener.onLoadComplete(this, data);
    }

    public void deliverCancellation() {
        if (canceledListener != null) canceledListener.onLoadCanceled(this);
    }

    private static void requireNone(Object listener) {
        if (listener != null) throw new IllegalStateException("There is already a listener registered");
    }

    private static void requireSame(Object registered, Object listener) {
        if (registered == null) throw new IllegalStateException("No listener is registered");
        if (registered != listener) throw new IllegalArgumentException("Attempting to unregister the wrong listener");
    }

    public void registerListener(int id, OnLoadCompleteListener<D> listener) {
        requireNone(completeListener);
        this.id = id;
        completeListener = listener;
    }

    public void unregisterListener(OnLoadCompleteListener<D> listener) {
        requireSame(completeListener, listener);
        completeListener = null;
    }

    public void registerOnLoadCanceledListener(OnLoadCanceledListener<D> listener) {
        requireNone(canceledListener);
        canceledListener = listener;
    }

    public void unregisterOnLoadCanceledListener(OnLoadCanceledListener<D> listener) {
        requireSame(canceledListener, listener);
        canceledListener = null;
    }

    public final void startLoading() {
        state = State.STARTED;
        abandoned = false;
        onStartLoading();
    }

    public void stopLoading() {
        if (isStarted()) state = State.STOPPED;
        onStopLoading();
    }

    public void forceLoad() {
        onForceLoad();
    }

    public boolean cancelLoad() {
        return onCancelLoad();
    }

    public void abandon() {
        abandoned = true;
        onAbandon();
    }

    public void reset() {
        onReset();
        state = State.RESET;
        abandoned = false;
        hasChange = false;
        isLoadingChange = false;
    }

    protected void onStartLoading() {}

    protected void onStopLoading() {}

    protected void onForceLoad() {}

    protected boolean onCancelLoad() {
        return false;
    }

    protected void onAbandon() {}

    protected void onReset() {}

    public void onContentChanged() {
        if (isStarted()) forceLoad();
        else hasChange = true;
    }

    public boolean takeContentChanged() {
        if (!hasChange) return false;
        hasChange = false;
        isLoadingChange = true;
        return true;
    }

    public void commitContentChanged() {
        isLoadingChange = false;
    }

    public void rollbackContentChanged() {
        if (isLoadingChange) onContentChanged();
    }

    public String dataToString(D data) {
        return data == null
            ? "null"
            : data.getClass().getSimpleName() + "{" + Integer.toHexString(System.identityHashCode(data)) + "}";
    }

    public void dump(String prefix, FileDescriptor file, PrintWriter out, String[] args) {
        out.println(prefix + this + " " + state);
    }

    @Override
    public String toString() {
        return (
            getClass().getSimpleName() + "{" + Integer.toHexString(System.identityHashCode(this)) + " id=" + id + "}"
        );
    }
}
