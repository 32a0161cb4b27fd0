package android.internal.sqlite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One connection's view of the index of a write-ahead log (sqlite.org/walformat.html). SQLite expects connections to
 * share that memory, but ours each have their own. So each works on a copy. It publishes the words that it has changed
 * when it gives up a lock, fetches those that others have changed when it takes one, and does both at a barrier.
 * SQLite's locks see to it that no two change the same word. The index is never in a file: the first connection
 * rebuilds it from the log.
 */
final class WalIndex {

    static final int UNLOCK = 1;
    static final int EXCLUSIVE = 8;

    private static final int PAGE_WORDS = (32 << 10) / 4;
    /** Nothing that another connection will read changes unless the header does. */
    private static final int HEADER_WORDS = 136 / 4;

    /** The true index. It is the monitor for all views of it. */
    static final class Shared {

        private final List<int[]> pages = new ArrayList<>();
        private final List<WalIndex> views = new ArrayList<>();
        private long version;
    }

    /** A page in SQLite's memory, with what it held when it was last published or fetched. */
    private record Page(int address, int[] known) {}

    private final Sqlite3 sqlite;
    private final Shared shared;
    private final List<Page> pages = new ArrayList<>();
    private long version;
    /** These have a bit for each lock that this view holds. */
    private int held;
    private int heldExclusively;

    WalIndex(Sqlite3 sqlite, Shared shared) {
        this.sqlite = sqlite;
        this.shared = shared;
        synchronized (shared) {
            shared.views.add(this);
        }
    }

    int map(int number, boolean extend, int out) {
        synchronized (shared) {
            sqlite.putInt(out, 0);
            while (extend && shared.pages.size() <= number) shared.pages.add(new int[PAGE_WORDS]);
            if (number >= shared.pages.size()) return ResultCodes.OK;
            while (pages.size() <= number) {
                int address = sqlite.sqlite3_malloc64(4 * PAGE_WORDS);
                if (address == 0) return ResultCodes.NOMEM;
                int[] contents = shared.pages.get(pages.size()).clone();
                System.arraycopy(contents, 0, sqlite.memory, address / 4, PAGE_WORDS);
                pages.add(new Page(address, contents));
            }
            sqlite.putInt(out, pages.get(number).address);
            return ResultCodes.OK;
        }
    }

    private static int bitsOf(int first, int count) {
        return ((1 << count) - 1) << first;
    }

    int lock(int first, int count, boolean exclusively) {
        int wanted = bitsOf(first, count);
        synchronized (shared) {
            fetch();
            for (WalIndex other : shared.views) {
                int inTheWay = exclusively ? other.held : other.heldExclusively;
                if (other != this && (inTheWay & wanted) != 0) return ResultCodes.BUSY;
            }
            held |= wanted;
            if (exclusively) heldExclusively |= wanted;
            return ResultCodes.OK;
        }
    }

    void unlock(int first, int count) {
        synchronized (shared) {
            publish();
            held &= ~bitsOf(first, count);
            heldExclusively &= held;
        }
    }

    void barrier() {
        synchronized (shared) {
            fetch();
            publish();
        }
    }

    private void fetch() {
        if (version == shared.version) return;
        version = shared.version;
        for (int number = 0; number < pages.size(); number++) {
            Page page = pages.get(number);
            copyChanges(shared.pages.get(number), 0, page.known, sqlite.memory, page.address / 4);
        }
    }

    private void publish() {
        if (pages.isEmpty()) return;
        int header = pages.get(0).address / 4;
        if (Arrays.equals(sqlite.memory, header, header + HEADER_WORDS, pages.get(0).known, 0, HEADER_WORDS)) return;
        for (int number = 0; number < pages.size(); number++) {
            Page page = pages.get(number);
            copyChanges(sqlite.memory, page.address / 4, page.known, shared.pages.get(number), 0);
        }
        if (version == shared.version) version++;
        shared.version++;
    }

    private static void copyChanges(int[] from, int fromStart, int[] known, int[] to, int toStart) {
        for (int i = 0; i < PAGE_WORDS; i++) {
            int word = from[fromStart + i];
            if (word != known[i]) {
                known[i] = word;
                to[toStart + i] = word;
            }
        }
    }

    void unmap() {
        leave();
        for (Page page : pages) sqlite.sqlite3_free(page.address);
    }

    void leave() {
        synchronized (shared) {
            shared.views.remove(this);
            if (shared.views.isEmpty()) shared.pages.clear();
        }
    }
}
