import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Main {

    sealed interface Shape permits Square, Circle {}

    record Square(int side, List<String> tags) implements Shape {}

    record Circle(double radius) implements Shape {}

    enum Colour {
        RED,
        GREEN {
            @Override
            public String toString() {
                return "green";
            }
        }
    }

    static class Box<T extends Comparable<T>> {

        private int zebra = 7;
        static final String MIDDLE = "m";
        protected transient volatile long apple;
        public Map<String, ? extends List<T[]>> index;

        Box() {}

        private Box(long apple, char c) {
            this.apple = apple + c;
        }

        public synchronized <E extends Exception> T pick(T first, T... rest) throws E, java.io.IOException {
            return first;
        }

        static double mix(byte b, short s, char c, int i, long l, float f, double d, boolean z) {
            return z ? b + s + c + i + l + f + d : 0;
        }

        String name() {
            return "box";
        }

        void fail() {
            throw new IllegalStateException("inside");
        }
    }

    static class Crate extends Box<String> {

        @Override
        String name() {
            return "crate";
        }
    }

    class Inner {}

    static Object fromInitialiser;

    static {
        class Early {}
        fromInitialiser = new Early();
    }

    static void attempt(String what, Callable<Object> action) {
        try {
            System.out.println(what + ": " + action.call());
        } catch (InvocationTargetException e) {
            System.out.println(what + ": wrapped " + e.getCause());
        } catch (Throwable e) {
            System.out.println(what + ": " + e.getClass().getName());
        }
    }

    static void describe(Class<?> c) {
        System.out.println(
            c.getName() +
                " [" +
                Modifier.toString(c.getModifiers()) +
                "] simple=" +
                c.getSimpleName() +
                " canonical=" +
                c.getCanonicalName() +
                " declaring=" +
                c.getDeclaringClass() +
                " enclosing=" +
                c.getEnclosingClass() +
                " method=" +
                c.getEnclosingMethod() +
                " local=" +
                c.isLocalClass() +
                " anonymous=" +
                c.isAnonymousClass() +
                " host=" +
                c.getNestHost().getName() +
                " super=" +
                c.getGenericSuperclass() +
                " " +
                Arrays.toString(c.getInterfaces()) +
                " " +
                c.getModule().getName()
        );
    }

    static <T> List<String> sorted(T[] items) {
        return Arrays.stream(items).map(String::valueOf).sorted().toList();
    }

    public static void main(String[] args) throws Exception {
        class Local {}
        for (Class<?> c : List.of(
            Main.class,
            Box.class,
            Crate.class,
            Inner.class,
            Local.class,
            new Object() {}.getClass(),
            fromInitialiser.getClass(),
            Shape.class,
            Square.class,
            Colour.GREEN.getClass(),
            int.class,
            void.class,
            Box[][].class,
            long[].class,
            Map.Entry.class,
            java.sql.Date.class
        )) {
            describe(c);
        }
        for (Field f : Box.class.getDeclaredFields()) System.out.println(f.toGenericString());
        System.out.println(sorted(Box.class.getDeclaredConstructors()));
        Arrays.stream(Box.class.getDeclaredMethods())
            .map(m -> m.toGenericString() + " " + m.getModifiers())
            .sorted()
            .forEach(System.out::println);
        System.out.println(sorted(Main.class.getDeclaredClasses()) + " " + Main.class.getNestMembers().length);
        System.out.println(
            Shape.class.isSealed() +
                " " +
                Arrays.toString(Shape.class.getPermittedSubclasses()) +
                " " +
                Box.class.isSealed()
        );
        for (RecordComponent c : Square.class.getRecordComponents()) {
            System.out.println(
                c.getGenericType() + " " + c.getName() + " = " + c.getAccessor().invoke(new Square(3, List.of("a")))
            );
        }
        System.out.println(
            Arrays.toString(Square.class.getDeclaredConstructors()[0].getParameters()) +
                Arrays.toString(Colour.class.getEnumConstants())
        );

        System.out.println(
            Object.class.getMethod("hashCode") + " " + System.class.getMethod("identityHashCode", Object.class)
        );

        Method mix = Box.class.getDeclaredMethod(
            "mix",
            byte.class,
            short.class,
            char.class,
            int.class,
            long.class,
            float.class,
            double.class,
            boolean.class
        );
        Method name = Box.class.getDeclaredMethod("name");
        attempt("widening", () -> mix.invoke(null, (byte) -1, (byte) -2, 'a', 'b', -5, 1L << 40, 0.5f, true));
        attempt("narrowing", () -> mix.invoke(null, 1, 2, 'a', 4, 5, 6, 7, true));
        attempt("char to short", () -> mix.invoke(null, (byte) 1, 'a', 'a', 4, 5, 6, 7, true));
        attempt("null primitive", () -> mix.invoke(null, null, (byte) 2, 'a', 4, 5, 6, 7, true));
        attempt("count", () -> mix.invoke(null));
        attempt("virtual", () -> name.invoke(new Crate()));
        attempt("interface", () -> Comparable.class.getMethod("compareTo", Object.class).invoke("a", "c"));
        attempt("null receiver", () -> name.invoke(null));
        attempt("wrong receiver", () -> name.invoke("text"));
        attempt("throws", () -> Box.class.getDeclaredMethod("fail").invoke(new Box<>()));
        attempt("results", () ->
            List.of(
                Float.class.getMethod("floatValue").invoke(-1.5f),
                Long.class.getMethod("longValue").invoke(-1L << 40),
                String.class.getMethod("charAt", int.class).invoke("\uffff", 0).equals('\uffff'),
                Byte.class.getMethod("byteValue").invoke((byte) -3)
            )
        );
        attempt(
            "construct",
            () -> ((Box<?>) Box.class.getDeclaredConstructor(long.class, char.class).newInstance(1, 'a')).apple
        );
        attempt("abstract", () -> Number.class.getConstructor().newInstance());
        attempt("field", () -> {
            Field zebra = Box.class.getDeclaredField("zebra");
            Box<String> box = new Box<>();
            zebra.setShort(box, (short) -9);
            return zebra.get(box) + " " + Box.class.getDeclaredField("MIDDLE").get(null);
        });
        attempt("final", () -> {
            Box.class.getDeclaredField("MIDDLE").set(null, "x");
            return null;
        });
        attempt("closed", () -> {
            String.class.getDeclaredField("value").setAccessible(true);
            return null;
        });
        attempt("internal", () -> Class.forName("jdk.internal.misc.Unsafe").getMethod("getUnsafe").invoke(null));
        for (String n : List.of(
            "[[I",
            "[Ljava.lang.String;",
            "int",
            "java/lang/String",
            "[V",
            "[Lnope;",
            "[Ljava.lang.String",
            "",
            "Main$Box"
        )) {
            attempt("forName " + n, () -> Class.forName(n));
        }

        Object grid = Array.newInstance(short.class, 2, 3);
        Array.setByte(Array.get(grid, 1), 2, (byte) -4);
        System.out.println(
            Arrays.deepToString((Object[]) grid) +
                " " +
                Array.getDouble(Array.get(grid, 1), 2) +
                " " +
                Array.getLength(grid)
        );
        attempt("narrow get", () -> Array.getByte(new int[1], 0));
        attempt("bounds", () -> Array.get(new int[1], 1));
        attempt("not an array", () -> Array.getLength("x"));
        attempt("store", () -> {
            Array.set(new String[1], 0, 1);
            return null;
        });
        attempt("negative", () -> Array.newInstance(int.class, -1));
        attempt("void", () -> Array.newInstance(void.class, 1));
    }
}
