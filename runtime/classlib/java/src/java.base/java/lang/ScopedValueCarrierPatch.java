package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/**
 * The JDK ends a binding with calls, for which a full stack may have no room. HotSpot makes up for that whenever it
 * throws StackOverflowError. Here the handlers do, and so they call nothing.
 */
@Patch("java.lang.ScopedValue$Carrier")
final class ScopedValueCarrierPatch {

    @Shadow
    private native Object callBound(ScopedValue.Snapshot bindings, ScopedValue.CallableOp<?, ?> operation);

    @Shadow
    private native void runBound(ScopedValue.Snapshot bindings, Runnable operation);

    @Replace(keepAs = "callBound")
    private Object runWith(ScopedValue.Snapshot bindings, ScopedValue.CallableOp<?, ?> operation) {
        ThreadPatch self = (ThreadPatch) (Object) Thread.currentThread();
        try {
            return callBound(bindings, operation);
        } catch (StackOverflowError overflow) {
            self.scopedValueBindings = bindings.prev;
            self.scopedValues = null;
            throw overflow;
        }
    }

    @Replace(keepAs = "runBound")
    private void runWith(ScopedValue.Snapshot bindings, Runnable operation) {
        ThreadPatch self = (ThreadPatch) (Object) Thread.currentThread();
        try {
            runBound(bindings, operation);
        } catch (StackOverflowError overflow) {
            self.scopedValueBindings = bindings.prev;
            self.scopedValues = null;
            throw overflow;
        }
    }
}
