package android.internal.sqlite;

import android.os.CancellationSignal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The connections of one SQLiteDatabase. Threads take turns at the primary one, for a statement or for a whole
 * transaction. With write-ahead logging, a thread that only reads need not wait for its turn: it gets a reader, which
 * sees what was last committed.
 */
public final class Connections {

    private static final int MAX_READERS = 3;
    private static final int CANCEL_LOOK_MILLIS = 5;

    private final Settings settings;
    /** It is fair, so that a transaction that yields goes behind those who wait. */
    final ReentrantLock turn = new ReentrantLock(true);
    final Connection primary;

    // The monitor of this object guards the readers.
    /** All readers with the present settings. Any other is closed when it comes back. */
    private final List<Connection> readers = new ArrayList<>();
    private final Deque<Connection> idleReaders = new ArrayDeque<>();
    private int busyReaders;

    public Connections(Settings settings) {
        this.settings = settings;
        primary = settings.connect(true);
    }

    /** See Connection.use. */
    public <T> T use(
        String sql,
        Object[] arguments,
        boolean onlyReads,
        CancellationSignal signal,
        Function<Statement, T> action
    ) {
        if (signal != null) signal.throwIfCanceled();
        boolean mustWait = turn.isLocked() && !turn.isHeldByCurrentThread();
        Connection reader = mustWait && onlyReads ? borrowReader() : null;
        if (reader == null) awaitTurn(signal);
        try {
            return (reader == null ? primary : reader).use(sql, arguments, signal, action);
        } finally {
            if (reader == null) turn.unlock();
            else giveBack(reader);
        }
    }

    private void awaitTurn(CancellationSignal signal) {
        if (signal == null) {
            turn.lock();
            return;
        }
        boolean wasInterrupted = false;
        try {
            while (true) {
                try {
                    if (turn.tryLock(CANCEL_LOOK_MILLIS, TimeUnit.MILLISECONDS)) return;
                } catch (InterruptedException e) {
                    wasInterrupted = true;
                }
                signal.throwIfCanceled();
            }
        } finally {
            if (wasInterrupted) Thread.currentThread().interrupt();
        }
    }

    /** Returns null if readers are not allowed. */
    private synchronized Connection borrowReader() {
        boolean wasInterrupted = false;
        while (busyReaders >= MAX_READERS) {
            try {
                wait();
            } catch (InterruptedException e) {
                wasInterrupted = true;
            }
        }
        if (wasInterrupted) Thread.currentThread().interrupt();
        if (!settings.allowsParallelReaders()) return null;
        Connection reader = idleReaders.poll();
        if (reader == null) {
            reader = settings.connect(false);
            readers.add(reader);
        }
        busyReaders++;
        return reader;
    }

    private synchronized void giveBack(Connection reader) {
        busyReaders--;
        notify();
        if (readers.contains(reader)) idleReaders.push(reader);
        else reader.close();
    }

    /** Closes the readers, whose settings or schema are out of date. */
    public synchronized void retireReaders() {
        idleReaders.forEach(Connection::close);
        idleReaders.clear();
        readers.clear();
    }

    public boolean isHeldByCurrentThread() {
        return turn.isHeldByCurrentThread();
    }

    /** Makes a change to the settings and to the primary connection, when that is free. */
    public void change(Consumer<Connection> change) {
        turn.lock();
        try {
            retireReaders();
            change.accept(primary);
            retireReaders(); // Any that was opened meanwhile.
        } finally {
            turn.unlock();
        }
    }

    /** Does something to every connection, present and future. */
    public void addExtra(Consumer<Connection> extra) {
        change(connection -> {
            extra.accept(connection);
            settings.extras.add(extra);
        });
    }

    /** No statement may be running. A transaction that is open is rolled back. */
    public void close() {
        retireReaders();
        primary.close();
    }
}
