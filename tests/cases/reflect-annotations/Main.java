import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class Main {

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @interface Everything {
        boolean z() default true;

        byte b() default -1;

        char c() default 'é';

        short s() default -300;

        int i() default Integer.MIN_VALUE;

        long j() default 1L << 40;

        float f() default 1.5f;

        double d() default -0.25;

        String text() default "a\0ü€";

        Class<?> type() default void.class;

        ElementType kind() default ElementType.FIELD;

        Tag tag() default @Tag("inner");

        int[] numbers() default {};

        Class<?>[] types() default { int[].class, String.class };
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Repeatable(Tags.class)
    @interface Tag {
        String value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Tags {
        Tag[] value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Alpha {
        int second();

        int first();
    }

    @interface Invisible {}

    @Tag("z")
    @Invisible
    @Alpha(second = 2, first = 1)
    @Everything(numbers = { 1, 2 }, i = 5)
    static class Base {

        @Tag("one")
        @Tag("two")
        int field;

        @Deprecated(since = "9")
        Base(@Tag("only") int a) {}

        void method(int plain, @Tag("p") @Invisible String tagged, @Invisible long hidden) {}
    }

    static class Derived extends Base {

        Derived() {
            super(0);
        }
    }

    class Inner {

        Inner(@Tag("after outer") String s) {}
    }

    record Point(@Tag("x") int x, int y) {}

    public static void main(String[] args) throws Exception {
        for (Annotation a : Base.class.getAnnotations()) System.out.println(a.annotationType().getSimpleName());
        System.out.println(Base.class.getAnnotation(Alpha.class));
        Everything all = Derived.class.getAnnotation(Everything.class);
        Method[] elements = Everything.class.getDeclaredMethods();
        Arrays.sort(elements, Comparator.comparing(Method::getName));
        for (Method m : elements) {
            String values = Arrays.deepToString(new Object[] { m.invoke(all), m.getDefaultValue() });
            System.out.println(
                m.getName() +
                    " " +
                    values
                        .chars()
                        .mapToObj(c -> c < 32 || c > 126 ? "\\" + c : "" + (char) c)
                        .reduce("", String::concat)
            );
        }
        System.out.println(
            Derived.class.getDeclaredAnnotations().length + " " + all.equals(Base.class.getAnnotation(Everything.class))
        );
        System.out.println(Arrays.toString(Base.class.getDeclaredField("field").getAnnotationsByType(Tag.class)));
        Constructor<?> constructor = Base.class.getDeclaredConstructors()[0];
        System.out.println(
            constructor.getAnnotation(Deprecated.class).since() +
                Arrays.deepToString(constructor.getParameterAnnotations())
        );
        System.out.println(
            Arrays.deepToString(
                Base.class.getDeclaredMethod("method", int.class, String.class, long.class).getParameterAnnotations()
            )
        );
        System.out.println(Arrays.deepToString(Inner.class.getDeclaredConstructors()[0].getParameterAnnotations()));
        for (RecordComponent c : Point.class.getRecordComponents()) {
            System.out.println(c + Arrays.toString(c.getAnnotations()));
        }
        System.out.println(
            Runnable.class.isAnnotationPresent(FunctionalInterface.class) +
                " " +
                Tag.class.getAnnotation(Retention.class)
        );
    }
}
