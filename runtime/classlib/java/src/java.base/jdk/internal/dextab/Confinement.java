package jdk.internal.dextab;

import java.lang.reflect.Modifier;
import jdk.internal.libcore.Openings;

/**
 * The checks that keep sun.misc.Unsafe and sun.reflect.ReflectionFactory from breaking the types of
 * the heap or the library's invariants. Each refusal is a SecurityException that says why.
 */
public final class Confinement {

    private Confinement() {}

    /** Returns the offset if a program may read a value of this shorty letter there. */
    public static native long read(Object base, long offset, char shorty);

    /** Returns the offset if a program may write a primitive of this shorty letter there. */
    public static native long write(Object base, long offset, char shorty);

    /** Returns the offset if a program may store this reference there. */
    public static native long store(Object base, long offset, Object value);

    /** Returns the class if a program may have an instance of it on which its constructor has not run. */
    public static Class<?> unconstructed(Class<?> c) {
        if (
            c.getClassLoader() == null &&
            c != Object.class &&
            !c.isPrimitive() &&
            !c.isArray() &&
            !Modifier.isAbstract(c.getModifiers()) &&
            !(Android.isOn() && Openings.mayLeaveUnconstructed(c))
        ) {
            throw new SecurityException(
                c.getName() + " belongs to the class library, so only its constructors can make one"
            );
        }
        return c;
    }
}
