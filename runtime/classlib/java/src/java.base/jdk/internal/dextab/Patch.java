package jdk.internal.dextab;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class whose members the build merges into a class of the JDK.
 *
 * <p>The patch class itself does not exist at run time: in all of our classes, its name stands for
 * the target. A member marked {@link Replace} or {@link Shadow} must match one of the target's.
 * Constructors without a mark are dropped, and other members without a mark are added: fields and
 * static methods as private ones, so that programs cannot reach them. A static initialiser runs
 * after the target's own.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Patch {
    /** The target's binary name, such as "java.lang.ref.Reference$ReferenceHandler". */
    String value();
}
