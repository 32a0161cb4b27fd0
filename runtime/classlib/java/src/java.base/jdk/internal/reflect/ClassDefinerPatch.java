package jdk.internal.reflect;

import jdk.internal.dextab.Definitions;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.reflect.ClassDefiner")
final class ClassDefinerPatch {

    @Replace
    static Class<?> defineClass(String name, byte[] bytes, int offset, int length, ClassLoader loader) {
        return Definitions.defineTrusted(loader, bytes, offset, length);
    }
}
