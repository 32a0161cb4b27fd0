package android.internal.sqlite;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;

/**
 * What all connections to one database share: the locks of sqlite.org/lockingv3.html. They are kept in memory,
 * because no other process has the app's data while it runs.
 */
final class FileLocks {

    static final int NONE = 0;
    private static final int SHARED = 1;
    private static final int RESERVED = 2;
    private static final int PENDING = 3;
    private static final int EXCLUSIVE = 4;

    /** By the file's identity, since a path may come to name another. */
    private static final Map<Object, FileLocks> OPEN = new HashMap<>();

    final WalIndex.Shared walIndex = new WalIndex.Shared();
    private final Object identity;
    private int users;
    private int readers;
    /** The one that holds RESERVED or more. */
    private OpenFile writer;
    private boolean keepsReadersOut;

    private FileLocks(Object identity) {
        this.identity = identity;
    }

    static FileLocks join(File file) throws IOException {
        Object identity = Files.readAttributes(file.toPath(), BasicFileAttributes.class).fileKey();
        synchronized (OPEN) {
            FileLocks locks = OPEN.computeIfAbsent(identity, FileLocks::new);
            locks.users++;
            return locks;
        }
    }

    void leave() {
        synchronized (OPEN) {
            users--;
            if (users == 0) OPEN.remove(identity);
        }
    }

    /** Returns the level that was reached. */
    synchronized int raise(OpenFile holder, int level, int wanted) {
        if (level >= wanted) return level;
        if (wanted == SHARED) {
            if (keepsReadersOut) return level;
            readers++;
            return SHARED;
        }
        if (writer != null && writer != holder) return level;
        writer = holder;
        if (wanted == RESERVED) return RESERVED;
        keepsReadersOut = true;
        return readers > 1 ? PENDING : EXCLUSIVE;
    }

    synchronized void lower(OpenFile holder, int wanted) {
        if (writer == holder) {
            writer = null;
            keepsReadersOut = false;
        }
        if (wanted == NONE) readers--;
    }

    synchronized boolean hasWriter() {
        return writer != null;
    }
}
