package jdk.internal.dextab;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Replaces the member of a {@link Patch}'s target that has the same name and descriptor.
 *
 * <p>A method keeps the target's access and annotations, and takes the patch's body, and whether
 * it is native or synchronized. A field takes whether it is final or volatile.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.FIELD })
public @interface Replace {
    /** The target's name for the method, where Java cannot spell it: "&lt;clinit&gt;". */
    String name() default "";

    /** Keeps the replaced method as a private one of this name, which a {@link Shadow} can call. */
    String keepAs() default "";
}
