package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.Object")
final class ObjectPatch {

    @Replace
    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
