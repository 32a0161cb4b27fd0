package jdk.internal.misc;

import java.lang.reflect.Field;
import java.security.ProtectionDomain;
import java.util.Arrays;
import jdk.internal.access.SharedSecrets;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.ref.CleanerFactoryPatch;

@Patch("jdk.internal.misc.Unsafe")
final class UnsafePatch {

    /** Garbage can hold much of this memory, and too little of the heap to bring a collection about. */
    @Replace
    private long allocateMemory0(long size) {
        long address = allocateBlock(size);
        if (address != 0) return address;
        CleanerFactoryPatch.releaseGarbage();
        return allocateBlock(size);
    }

    /** Returns zero if there is no room. */
    private native long allocateBlock(long size);

    @Replace
    void throwException(Throwable thrown) throws Throwable {
        throw thrown;
    }

    @Replace
    Class<?> defineClass0(
        String name,
        byte[] bytes,
        int offset,
        int length,
        ClassLoader loader,
        ProtectionDomain domain
    ) {
        return SharedSecrets.getJavaLangAccess().defineClass(
            loader,
            name,
            Arrays.copyOfRange(bytes, offset, offset + length),
            domain,
            null
        );
    }

    @Replace
    Object staticFieldBase0(Field field) {
        return field.getDeclaringClass();
    }
}
