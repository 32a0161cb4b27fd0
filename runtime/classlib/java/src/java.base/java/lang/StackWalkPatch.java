package java.lang;

import jdk.internal.dextab.Frames;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Walks a copy of the stack, taken when the walk begins. */
@Patch("java.lang.StackStreamFactory$AbstractStackWalker")
final class StackWalkPatch {

    private int[] trace;
    private int position;

    @Shadow
    private native Object doStackWalk(long anchor, int skipFrames, int batchSize, int start, int end);

    @Replace
    Object callStackWalk(long mode, int skipFrames, int batchSize, int start, Object[] frames) {
        trace = Frames.current();
        while (position < trace.length && isWalker(Members.methodOwner(trace[position]))) {
            position += 2;
        }
        long anchor = 1; // Anything but zero says that the walk is open.
        return doStackWalk(
            anchor,
            skipFrames,
            batchSize,
            start,
            fetchStackFrames(mode, anchor, batchSize, start, frames)
        );
    }

    private static boolean isWalker(Class<?> c) {
        return c == StackWalker.class || StackStreamFactory.AbstractStackWalker.class.isAssignableFrom(c);
    }

    @Replace
    int fetchStackFrames(long mode, long anchor, int batchSize, int start, Object[] frames) {
        int end = start;
        for (; end < start + batchSize && position < trace.length; end++, position += 2) {
            if (frames[end] instanceof StackFrameInfoPatch frame) {
                frame.method = trace[position];
                frame.bci = trace[position + 1];
            } else {
                frames[end] = Members.methodOwner(trace[position]);
            }
        }
        return end;
    }
}
