package jdk.internal.dextab;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Puts a method of a {@link Patch} in front of the target's method of the same name and descriptor.
 *
 * <p>Within that patch, a call of the method is a call of the JDK's own, so a hook that seems to call itself does not.
 * Stack traces show the JDK's method and not the hook.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Hook {}
