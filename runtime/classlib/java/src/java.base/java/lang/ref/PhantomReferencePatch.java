package java.lang.ref;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.ref.PhantomReference")
final class PhantomReferencePatch {

    @Replace
    private boolean refersTo0(Object other) {
        return ((ReferencePatch) (Object) this).referent == other;
    }

    @Replace
    private void clear0() {
        ((ReferencePatch) (Object) this).referent = null;
    }
}
