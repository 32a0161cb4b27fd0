package android.internal.sqlite;

import android.database.sqlite.SQLiteTransactionListener;
import android.os.SystemClock;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The nested transactions of one database. They belong to the thread that has the turn at its primary connection.
 * SQLite sees only the outermost, which commits if it and all within it were marked as successful.
 */
public final class Transactions {

    public static final String EXCLUSIVE = "BEGIN EXCLUSIVE";
    public static final String IMMEDIATE = "BEGIN IMMEDIATE";
    public static final String DEFERRED = "BEGIN DEFERRED";

    private static final class Level {

        String begin;
        SQLiteTransactionListener listener;
        boolean isMarked;
        boolean hasFailedWithin;
    }

    private final Connections connections;
    /** The innermost is first. */
    private final Deque<Level> levels = new ArrayDeque<>();

    public Transactions(Connections connections) {
        this.connections = connections;
    }

    public boolean isOpen() {
        return connections.turn.isHeldByCurrentThread() && !levels.isEmpty();
    }

    /** Says whether any thread has one. */
    public boolean isOpenAnywhere() {
        return !levels.isEmpty();
    }

    /** The listener may be null. */
    public void begin(String begin, SQLiteTransactionListener listener) {
        if (isOpen()) requireUnmarked();
        connections.turn.lock();
        Level level = new Level();
        level.begin = begin;
        level.listener = listener;
        try {
            if (levels.isEmpty()) connections.primary.execute(begin);
            announce(level);
        } catch (RuntimeException | Error e) {
            connections.turn.unlock();
            throw e;
        }
    }

    private void announce(Level level) {
        levels.push(level);
        try {
            if (level.listener != null) level.listener.onBegin();
        } catch (RuntimeException e) {
            levels.pop();
            if (levels.isEmpty()) rollBack();
            throw e;
        }
    }

    private Level innermost() {
        if (!isOpen()) throw new IllegalStateException(
            "Cannot perform this operation because there is no current transaction."
        );
        return levels.peek();
    }

    private void requireUnmarked() {
        if (innermost().isMarked) {
            throw new IllegalStateException(
                "Cannot perform this operation because the transaction has already been marked successful.  " +
                    "The only thing you can do now is call endTransaction()."
            );
        }
    }

    public void markSuccessful() {
        requireUnmarked();
        innermost().isMarked = true;
    }

    public void end() {
        Level level = innermost();
        boolean succeeds = level.isMarked && !level.hasFailedWithin;
        boolean hasTold = false;
        try {
            if (level.listener != null && succeeds) level.listener.onCommit();
            if (level.listener != null && !succeeds) level.listener.onRollback();
            hasTold = true;
        } finally {
            leave(succeeds && hasTold);
        }
    }

    private void leave(boolean succeeds) {
        levels.pop();
        try {
            if (succeeds && levels.isEmpty()) connections.primary.execute("COMMIT");
            if (!succeeds && !levels.isEmpty()) levels.peek().hasFailedWithin = true;
        } finally {
            try {
                if (levels.isEmpty()) rollBack();
            } finally {
                connections.turn.unlock();
            }
        }
    }

    /** Some errors end a transaction by themselves, and a COMMIT that fails may not. */
    private void rollBack() {
        if (connections.primary.isInTransaction()) connections.primary.execute("ROLLBACK");
    }

    /** Says whether the transaction is one that can yield. */
    public boolean canYield() {
        return isOpen() && levels.size() == 1 && !innermost().isMarked;
    }

    /** If other threads are waiting, commits, lets them have their turns, and begins again. */
    public boolean yieldIfContended(long sleepMillis) {
        requireUnmarked();
        if (levels.size() > 1) throw new IllegalStateException(
            "Cannot perform this operation because a nested transaction is in progress."
        );
        Level level = innermost();
        if (level.hasFailedWithin || !connections.turn.hasQueuedThreads()) return false;
        markSuccessful();
        end();
        if (sleepMillis > 0) SystemClock.sleep(sleepMillis);
        begin(level.begin, level.listener);
        return true;
    }

    /** Does what BEGIN, COMMIT or ROLLBACK would, so that the thread has its turn for as long as the transaction. */
    public void perform(StatementKind kind) {
        if (kind == StatementKind.BEGIN) {
            begin(EXCLUSIVE, null);
            return;
        }
        if (kind == StatementKind.COMMIT) markSuccessful();
        end();
    }
}
