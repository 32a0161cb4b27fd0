package jdk.internal.misc;

import java.lang.reflect.Field;
import java.security.ProtectionDomain;
import java.util.Arrays;
import jdk.internal.access.SharedSecrets;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.misc.Unsafe")
final class UnsafePatch {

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
