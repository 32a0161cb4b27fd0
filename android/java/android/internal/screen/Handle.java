package android.internal.screen;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Names an object that the player keeps. The player frees it some time after the handle has become garbage. */
public final class Handle {

    /** How many bytes the player may be given between two searches for garbage. */
    private static final int SWEEP_AFTER = 64 << 20;
    private static final int LEAST_SIZE = 1024;

    private static final class Watch extends WeakReference<Handle> {

        final int id;

        Watch(Handle handle) {
            super(handle);
            id = handle.id;
        }
    }

    private static List<Watch> watches = new ArrayList<>();
    private static int lastId;
    private static long sinceSweep;

    final int id;
    /** What the object refers to. */
    Object[] used;

    /** The size says roughly how many bytes the player will need. */
    public Handle(long size) {
        synchronized (Player.class) {
            sinceSweep += size + LEAST_SIZE;
            if (sinceSweep > SWEEP_AFTER) sweep();
            id = ++lastId;
            watches.add(new Watch(this));
        }
    }

    /** The collector does not feel the player's memory, so it has to be asked. */
    private static void sweep() {
        sinceSweep = 0;
        System.gc();
        List<Watch> alive = new ArrayList<>();
        for (Watch watch : watches) {
            if (watch.get() == null) Player.QUEUE.begin(Commands.OP_FREE).put(watch.id).end();
            else alive.add(watch);
        }
        watches = alive;
    }
}
