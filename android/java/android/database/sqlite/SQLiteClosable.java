package android.database.sqlite;

import java.io.Closeable;

/** An object that lasts until its maker, and all who have acquired it since, have released it. */
public abstract class SQLiteClosable implements Closeable {

    private int references = 1;

    protected abstract void onAllReferencesReleased();

    protected void onAllReferencesReleasedFromContainer() {
        onAllReferencesReleased();
    }

    public synchronized void acquireReference() {
        if (references <= 0) throw new IllegalStateException("attempt to re-open an already-closed object: " + this);
        references++;
    }

    private synchronized boolean releaseWasLast() {
        references--;
        return references == 0;
    }

    public void releaseReference() {
        if (releaseWasLast()) onAllReferencesReleased();
    }

    public void releaseReferenceFromContainer() {
        if (releaseWasLast()) onAllReferencesReleasedFromContainer();
    }

    public void close() {
        releaseReference();
    }
}
