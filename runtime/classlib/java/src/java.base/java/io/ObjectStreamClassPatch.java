package java.io;

import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.io.ObjectStreamClass")
final class ObjectStreamClassPatch {

    @Replace
    static void initNative() {}

    @Replace
    static boolean hasStaticInitializer(Class<?> c) {
        return Members.findMethod(c, "<clinit>", "()V") != 0;
    }
}
