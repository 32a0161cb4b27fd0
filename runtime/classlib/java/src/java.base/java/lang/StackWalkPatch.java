package java.lang;

import jdk.internal.dextab.Frames;
import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.vm.Continuation;
import jdk.internal.vm.ContinuationScope;

/** Walks a copy of the stack, taken when the walk begins. */
@Patch("java.lang.StackStreamFactory$AbstractStackWalker")
final class StackWalkPatch {

    private int[] trace;
    private int position;

    @Shadow
    private native Object doStackWalk(long anchor, int skipFrames, int count, int start, int end);

    @Replace
    Object callStackWalk(
        int mode,
        int skipFrames,
        ContinuationScope scope,
        Continuation continuation,
        int bufferSize,
        int start,
        Object[] frames
    ) {
        trace = Frames.current();
        while (position < trace.length && isWalker(Members.methodOwner(trace[position]))) {
            position += 2;
        }
        long anchor = 1; // Anything but zero says that the walk is open.
        int count = fetchStackFrames(mode, anchor, 0, bufferSize, start, frames);
        return doStackWalk(anchor, skipFrames, count, start, start + count);
    }

    private static boolean isWalker(Class<?> c) {
        return c == StackWalker.class || StackStreamFactory.AbstractStackWalker.class.isAssignableFrom(c);
    }

    /** Fills a buffer from start on, and returns how many frames it has put there. */
    @Replace
    int fetchStackFrames(int mode, long anchor, int lastCount, int bufferSize, int start, Object[] frames) {
        int end = start;
        while (end < bufferSize && position < trace.length) {
            ((ClassFrameInfoPatch) frames[end]).method = trace[position];
            if (frames[end] instanceof StackFrameInfoPatch frame) {
                frame.bci = trace[position + 1];
            }
            end++;
            position += 2;
        }
        return end - start;
    }
}
