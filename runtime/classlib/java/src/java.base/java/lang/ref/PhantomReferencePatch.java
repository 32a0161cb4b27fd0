package java.lang.ref;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.ref.PhantomReference")
final class PhantomReferencePatch {

    @Replace
    boolean refersTo0(Object other) {
        return ((ReferencePatch) (Object) this).refersTo0(other);
    }
}
