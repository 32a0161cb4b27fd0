package java.lang.foreign;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.foreign.Linker")
final class NativeLinkerPatch {

    @Replace
    static Linker nativeLinker() {
        throw new UnsupportedOperationException("dextab lets no program call native code");
    }
}
