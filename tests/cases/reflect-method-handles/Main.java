import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.nio.ByteOrder;
import java.util.*;
import java.util.function.*;

// Method handles, their combinators, call sites and VarHandles.
public class Main {

    interface Shape {
        double area();

        default String label() {
            return "shape";
        }
    }

    static class Square implements Shape {

        static long made;
        private double side;
        volatile int version;

        Square(double side) {
            this.side = side;
            made++;
        }

        public double area() {
            return side * side;
        }

        private String secret(long a, float b, char c) {
            return a + " " + b + " " + c;
        }
    }

    static class Lazy {

        static {
            System.out.println("Lazy initialised");
        }

        static int value() {
            return 9;
        }
    }

    static int twice(int x) {
        return 2 * x;
    }

    static boolean below(int x) {
        return x < 100;
    }

    static int fail(int x) {
        throw new IllegalStateException("no " + x);
    }

    static int recover(IllegalStateException e, int x) {
        return -x;
    }

    interface Action {
        void run() throws Throwable;
    }

    static void attempt(Action a) {
        try {
            a.run();
        } catch (Throwable t) {
            System.out.println(t.getClass().getName());
        }
    }

    public static void main(String[] args) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodHandle make = lookup.findConstructor(Square.class, methodType(void.class, double.class));
        Square square = (Square) make.invokeExact(3.0);
        MethodHandle area = lookup.findVirtual(Shape.class, "area", methodType(double.class));
        System.out.println(
            area.invoke(square) +
                " " +
                lookup.findVirtual(Square.class, "label", methodType(String.class)).invoke(square)
        );
        System.out.println(
            lookup
                .findVirtual(Square.class, "secret", methodType(String.class, long.class, float.class, char.class))
                .invoke(square, 1, 2, 'c')
        );
        lookup.findSetter(Square.class, "side", double.class).invoke(square, 5);
        System.out.println(
            area.invokeWithArguments(square) + " " + lookup.findStaticGetter(Square.class, "made", long.class).invoke()
        );
        MethodHandle lazy = lookup.findStatic(Lazy.class, "value", methodType(int.class));
        System.out.println("found");
        System.out.println((int) lazy.invokeExact());

        MethodType intToInt = methodType(int.class, int.class);
        MethodHandle twice = lookup.findStatic(Main.class, "twice", intToInt),
            fail = lookup.findStatic(Main.class, "fail", intToInt);
        MethodHandle guarded = MethodHandles.guardWithTest(
            lookup.findStatic(Main.class, "below", methodType(boolean.class, int.class)),
            twice,
            fail
        );
        MethodHandle safe = MethodHandles.catchException(
            guarded,
            IllegalStateException.class,
            lookup.findStatic(Main.class, "recover", intToInt.insertParameterTypes(0, IllegalStateException.class))
        );
        long sum = 0;
        for (int i = 0; i < 5000; i++) sum += (int) safe.invokeExact(i % 103);
        System.out.println(sum + " " + safe.type());
        MethodHandle asList = lookup.unreflect(Arrays.class.getMethod("asList", Object[].class));
        System.out.println(asList.invoke(1, "two", 3.0) + " " + lookup.revealDirect(twice));

        MutableCallSite site = new MutableCallSite(twice);
        MethodHandle invoker = site.dynamicInvoker();
        int before = (int) invoker.invokeExact(4);
        site.setTarget(MethodHandles.filterReturnValue(twice, twice));
        System.out.println(before + " " + (int) invoker.invokeExact(4));
        IntUnaryOperator made = (IntUnaryOperator) LambdaMetafactory.metafactory(
            lookup,
            "applyAsInt",
            methodType(IntUnaryOperator.class),
            intToInt,
            twice,
            intToInt
        )
            .getTarget()
            .invokeExact();
        System.out.println(made.applyAsInt(21));

        VarHandle version = lookup.findVarHandle(Square.class, "version", int.class),
            count = lookup.findStaticVarHandle(Square.class, "made", long.class);
        System.out.println(
            version.compareAndSet(square, 0, 5) +
                " " +
                version.compareAndSet(square, 0, 6) +
                " " +
                version.getAndAdd(square, 2) +
                " " +
                square.version
        );
        count.setVolatile(7);
        VarHandle strings = MethodHandles.arrayElementVarHandle(String[].class),
            longs = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
        String[] words = { "a", "b" };
        byte[] bytes = new byte[12];
        longs.set(bytes, 1, 0x0102030405060708L);
        System.out.println(
            Square.made + " " + strings.getAndSet(words, 1, "c") + words[1] + " " + Arrays.toString(bytes)
        );

        attempt(() -> {
            long wrong = (long) twice.invokeExact(1);
        });
        attempt(() -> area.invoke("text"));
        attempt(() -> area.invoke((Shape) null));
        attempt(() -> lookup.findStatic(Main.class, "absent", intToInt));
        attempt(() -> lookup.findVirtual(Main.class, "twice", intToInt));
        attempt(() -> lookup.findGetter(String.class, "value", byte[].class));
        attempt(() -> version.set("text", 1));
        attempt(() -> strings.get(words, 2));
        attempt(() -> strings.getAndAdd(words, 0, "x"));
        try {
            fail.invoke(1);
        } catch (IllegalStateException e) {
            System.out.println(Arrays.toString(e.getStackTrace()));
        }
    }
}
