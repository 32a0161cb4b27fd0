import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.TreeMap;

/** Reflection and method handles must behave the same before and after they get code of their own. */
public class Main {

    static final int TURNS = 4000;
    static final Map<String, Long> outcomes = new TreeMap<>();

    interface Named {
        private String secret() {
            return "secret";
        }

        default String name() {
            return "named";
        }

        static String origin() {
            return "origin";
        }
    }

    static class Base implements Named {

        final long seed;

        private Base(long seed) {
            this.seed = seed;
        }

        private int hidden(int x) {
            return x + 1;
        }

        double mix(byte b, char c, long l, float f, double d, boolean z) {
            return seed + b + c + l + f + d + (z ? 1 : 0);
        }

        void fail(int x) throws Exception {
            if (x % 3 == 0) throw new Exception("asked");
        }

        static int[] pair(int x, CharSequence text) {
            return new int[] { x, text == null ? -1 : text.length() };
        }
    }

    static class Derived extends Base {

        Derived() {
            super(5);
        }

        int hidden(int x) {
            return -1;
        }

        @Override
        double mix(byte b, char c, long l, float f, double d, boolean z) {
            return -super.mix(b, c, l, f, d, z);
        }
    }

    interface Attempt {
        Object run() throws Throwable;
    }

    static void tally(String what, Attempt attempt) {
        try {
            Object result = attempt.run();
            long value =
                result instanceof Number n
                    ? n.longValue()
                    : result instanceof int[] a
                      ? a[0] + a[1]
                      : String.valueOf(result).hashCode();
            outcomes.merge(what, value, Long::sum);
        } catch (InvocationTargetException e) {
            outcomes.merge(what + " threw " + e.getCause(), 1L, Long::sum);
        } catch (Throwable e) {
            outcomes.merge(what + " refused with " + e.getClass().getSimpleName(), 1L, Long::sum);
        }
    }

    static Method method(Class<?> c, String name) {
        for (Method m : c.getDeclaredMethods()) {
            if (m.getName().equals(name)) {
                m.setAccessible(true);
                return m;
            }
        }
        throw new AssertionError(name);
    }

    static void reflect() throws Exception {
        Constructor<Base> make = Base.class.getDeclaredConstructor(long.class);
        make.setAccessible(true);
        Method hidden = method(Base.class, "hidden"),
            mix = method(Base.class, "mix"),
            fail = method(Base.class, "fail"),
            pair = method(Base.class, "pair");
        Method secret = method(Named.class, "secret"),
            name = method(Named.class, "name"),
            origin = method(Named.class, "origin");
        Method forName = Class.class.getMethod("forName", String.class),
            length = CharSequence.class.getMethod("length");
        for (int i = 0; i < TURNS; i++) {
            int x = i;
            Base base = i % 2 == 0 ? make.newInstance(i) : new Derived();
            tally("make", () -> make.newInstance(x % 5 == 0 ? "text" : (Object) (short) x).seed);
            tally("hidden", () -> hidden.invoke(x % 7 == 0 ? null : x % 11 == 0 ? "other" : base, (char) x));
            tally("mix", () -> mix.invoke(base, (byte) x, 'a', x, 2L, x % 13 == 0 ? null : 0.5f, true));
            tally("fail", () -> x % 17 == 0 ? fail.invoke(base) : fail.invoke(base, x));
            tally("pair", () ->
                pair.invoke(null, x % 19 == 0 ? (Object) 1L : (Object) x, x % 4 == 0 ? null : x % 9 == 0 ? base : "abc")
            );
            tally("interface", () -> "" + secret.invoke(base) + name.invoke(base) + origin.invoke(null));
            tally("caller", () -> forName.invoke(null, "Main$Derived"));
            tally("length", () -> length.invoke(x % 2 == 0 ? "ab" : new StringBuilder("abc")));
        }
    }

    static MethodHandle self;

    static long down(int depth, long a, double b) throws Throwable {
        return depth == 0 ? a + (long) b : 1 + (long) self.invokeExact(depth - 1, a, b);
    }

    static void handles() throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodType type = MethodType.methodType(int.class, int.class);
        MethodHandle[] handles = {
            MethodHandles.privateLookupIn(Base.class, lookup).findVirtual(Base.class, "hidden", type),
            lookup.findVirtual(Derived.class, "hidden", type).asType(type.insertParameterTypes(0, Base.class)),
            MethodHandles.dropArguments(lookup.findStatic(Math.class, "abs", type), 0, Base.class),
            MethodHandles.dropArguments(
                lookup.findVirtual(Object.class, "hashCode", MethodType.methodType(int.class)).bindTo("text"),
                0,
                Base.class,
                int.class
            )
        };
        for (int i = 0; i < 2 * TURNS; i++) {
            int x = i;
            Base base = i % 7 == 0 ? null : i % 3 == 0 ? new Base(1) : new Derived();
            tally("handle " + (i % 4), () -> (int) handles[x % 4].invokeExact(base, -x));
        }
        self = lookup.findStatic(
            Main.class,
            "down",
            MethodType.methodType(long.class, int.class, long.class, double.class)
        );
        for (int i = 0; i < 40; i++) tally("down", () -> down(500, 3, 4.5));
        tally("endless", () -> down(-1, 0, 0));
    }

    public static void main(String[] args) throws Throwable {
        reflect();
        handles();
        outcomes.forEach((what, value) -> System.out.println(what + ": " + value));
    }
}
