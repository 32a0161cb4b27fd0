package lib;

import java.lang.annotation.*;

public final class Marks {

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @Documented
    @Repeatable(Tags.class)
    public @interface Tag {
        String value() default "none";
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @Documented
    public @interface Tags {
        Tag[] value();
    }

    @Retention(RetentionPolicy.SOURCE)
    public @interface Gone {}

    public @interface Kept {
        int value() default 0;
    }

    @Target(ElementType.METHOD)
    public @interface OnMethods {}

    @Target(ElementType.TYPE_USE)
    @Retention(RetentionPolicy.RUNTIME)
    public @interface OnTypes {}

    @Retention(RetentionPolicy.RUNTIME)
    public @interface All {
        String needed();

        boolean z() default true;

        byte b() default -1;

        char c() default '\uffff';

        short s() default -2;

        int i() default 0;

        long j() default Long.MIN_VALUE;

        float f() default -0f;

        double d() default Double.NaN;

        Class<?> type() default void.class;

        ElementType kind() default ElementType.FIELD;

        Tag tag() default @Tag("inner");

        int[] none() default {};
    }
}
