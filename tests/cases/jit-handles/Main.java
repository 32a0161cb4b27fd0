import java.lang.invoke.*;
import java.nio.ByteOrder;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.*;
import java.util.function.IntSupplier;

// Constant method handles and VarHandles in hot loops, with a wrong argument late in each.
public class Main {

    static class Base implements IntSupplier {

        int value = 3;
        long wide;
        byte small;
        Object any;

        public int getAsInt() {
            return value;
        }
    }

    static class Derived extends Base {

        @Override
        public int getAsInt() {
            return -value;
        }
    }

    static double total;

    static long mix(int a, long b, String c) {
        return a * 31 + b / (29_990 - a) + c.length();
    }

    static final MethodHandle MIX, BOUND, VIRTUAL, INTERFACE, CREATE, GETTER;
    static final VarHandle VALUE, WIDE, SMALL, ANY, TOTAL;
    static final VarHandle ELEMENT = MethodHandles.arrayElementVarHandle(String[].class);
    static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    static {
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            MethodType toInt = MethodType.methodType(int.class);
            MIX = lookup.findStatic(
                Main.class,
                "mix",
                MethodType.methodType(long.class, int.class, long.class, String.class)
            );
            BOUND = MethodHandles.insertArguments(MIX, 1, 1L << 40).asType(
                MethodType.methodType(Object.class, Integer.class, Object.class)
            );
            VIRTUAL = lookup.findVirtual(Base.class, "getAsInt", toInt);
            INTERFACE = lookup.findVirtual(IntSupplier.class, "getAsInt", toInt);
            CREATE = lookup.findConstructor(Derived.class, MethodType.methodType(void.class));
            GETTER = lookup.findGetter(Base.class, "value", int.class);
            VALUE = lookup.findVarHandle(Base.class, "value", int.class);
            WIDE = lookup.findVarHandle(Base.class, "wide", long.class);
            SMALL = lookup.findVarHandle(Base.class, "small", byte.class);
            ANY = lookup.findVarHandle(Base.class, "any", Object.class);
            TOTAL = lookup.findStaticVarHandle(Main.class, "total", double.class);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    interface Step {
        long run(int i, boolean late) throws Throwable;
    }

    static void test(String name, Step step) {
        long hash = 0;
        String thrown = "";
        for (int i = 0; i < 30_000; i++) {
            try {
                hash = hash * 31 + step.run(i, i == 29_000);
            } catch (Throwable t) {
                thrown += " " + t.getClass().getSimpleName();
            }
        }
        System.out.println(name + " " + hash + thrown);
    }

    public static void main(String[] args) {
        Base base = new Base(),
            derived = new Derived();
        String[] strings = new String[4];
        byte[] bytes = new byte[11];
        test("static", (i, late) -> (long) MIX.invokeExact(i, 7L * i, (String) (late ? null : "ab")));
        test("bound", (i, late) -> (Long) (Object) BOUND.invokeExact((Integer) i, late ? (Object) base : "abc"));
        test("virtual", (i, late) -> (int) VIRTUAL.invokeExact((Base) (late ? null : i % 3 == 0 ? derived : base)));
        test("interface", (i, late) -> (int) INTERFACE.invoke(late ? "text" : (Object) derived));
        test("create", (i, late) -> (int) GETTER.invokeExact((Base) (late ? null : (Derived) CREATE.invokeExact())));
        test("add", (i, late) -> {
            VALUE.getAndAdd(late ? null : base, i);
            return base.value;
        });
        test("swap", (i, late) -> (WIDE.compareAndSet(base, base.wide + (i % 2), (long) i << 33) ? 1 : 0) + base.wide);
        test("byte", (i, late) -> (byte) SMALL.getAndAdd(base, (byte) i) + base.small + base.value);
        test("reference", (i, late) ->
            ANY.getAndSet(late ? "text" : (Object) base, new int[i % 9]) instanceof int[] old ? old.length : -1
        );
        test("static field", (i, late) -> {
            TOTAL.setRelease(total + i);
            return (long) total;
        });
        test("element", (i, late) -> {
            ELEMENT.setVolatile(strings, late ? 4 : i & 3, i == 29_500 ? base : "x" + i);
            return strings[0].length();
        });
        test("view", (i, late) -> {
            VIEW.set(bytes, late ? 8 : i % 8, i * 77777);
            return bytes[5] + (int) VIEW.get(bytes, 3);
        });
        AtomicReference<Integer> reference = new AtomicReference<>(0);
        ConcurrentLinkedQueue<Integer> queue = new ConcurrentLinkedQueue<>();
        test("library", (i, late) -> queue.add(reference.updateAndGet(v -> v + i)) && i % 3 == 0 ? queue.poll() : 0);
    }
}
