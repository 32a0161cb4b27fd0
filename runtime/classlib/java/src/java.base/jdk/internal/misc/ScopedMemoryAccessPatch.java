package jdk.internal.misc;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.foreign.MemorySessionImpl;

@Patch("jdk.internal.misc.ScopedMemoryAccess")
final class ScopedMemoryAccessPatch {

    /**
     * A shared arena has been marked as closed, and its memory is about to be freed. A thread that has already seen it
     * open gets to finish its access first.
     */
    @Replace
    void closeScope0(MemorySessionImpl session, ScopedMemoryAccess.ScopedAccessError error) {
        while (isBeingAccessed(session)) {
            Thread.yield();
        }
    }

    private static native boolean isBeingAccessed(MemorySessionImpl session);

    @Shadow
    native byte getByte(MemorySessionImpl session, Object base, long offset);

    // A segment can hold any byte, but compiled code counts on a boolean being 0 or 1.

    @Replace
    boolean getBoolean(MemorySessionImpl session, Object base, long offset) {
        return getByte(session, base, offset) != 0;
    }

    @Replace
    boolean getBooleanVolatile(MemorySessionImpl session, Object base, long offset) {
        return getByte(session, base, offset) != 0;
    }

    @Replace
    boolean getBooleanAcquire(MemorySessionImpl session, Object base, long offset) {
        return getByte(session, base, offset) != 0;
    }

    @Replace
    boolean getBooleanOpaque(MemorySessionImpl session, Object base, long offset) {
        return getByte(session, base, offset) != 0;
    }
}
