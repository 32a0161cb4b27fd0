package jdk.internal.dextab;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method of a {@link Patch} that takes the place of one call in the target's static initialiser. Its
 * first parameter is that call's receiver. It serves where the rest of the initialiser must stay the JDK's.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Redirect {
    /** The name of the instance method, which the initialiser must call in just one place. */
    String call();
}
