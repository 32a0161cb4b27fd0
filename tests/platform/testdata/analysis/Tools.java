import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.Function;

class Tools {

    private static final long BIG = Long.parseLong("-5000000000");
    static byte small = -1;
    static final String SITE = "https://Example.com/a";
    int count = 3;

    interface Shape {
        int area();
    }

    static class Square implements Shape {

        public int area() {
            return 4;
        }

        @Override
        public String toString() {
            throw new AssertionError("a tracer must not run this");
        }
    }

    static int measure(Shape shape) {
        small++;
        return shape.area();
    }

    static String nameOf(Class<?> c) {
        return c.getName();
    }

    static Map<Object, Object> table() {
        List<Object> own = new ArrayList<>();
        own.add("x");
        return new TreeMap<>(Map.of("a", own, "b", Set.of(1)));
    }

    static int add(Map<Object, Object> map) {
        map.put("c", null);
        return map.size();
    }

    static Collection<Integer> endless() {
        return new AbstractList<>() {
            public Integer get(int i) {
                return i;
            }

            public int size() {
                return Integer.MAX_VALUE;
            }

            public String toString() {
                return "endless";
            }
        };
    }

    static int factorial(int n) {
        return n < 2 ? 1 : n * factorial(n - 1);
    }

    private int parse(String text) {
        return count + Integer.parseInt(text);
    }

    static int parseOr(String text) {
        try {
            return new Tools().parse(text);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    static int plusOne(int n, Callable<Object> original) throws Exception {
        return (Integer) original.call() + 1;
    }

    static int parseTwice(String text, Function<Object[], Object> original) {
        return (Integer) original.apply(new Object[] { text + text });
    }

    static int hot(int n) {
        return Math.max(n, 7);
    }

    static String load(byte[] dex) {
        for (int i = 0; i < 2; i++) new dalvik.system.InMemoryDexClassLoader(ByteBuffer.wrap(dex), null);
        return "loaded";
    }

    static void copy(byte[] from, Shape unused) {
        System.arraycopy(from, 0, new byte[1], 0, from.length);
    }

    public static void main(String[] args) {
        int sum = 0;
        for (int i = 0; i < 20_000; i++) sum += hot(i);
        System.out.print(sum + " " + factorial(2));
        try {
            copy(new byte[] { 'h', 'i' }, new Square());
        } catch (IndexOutOfBoundsException e) {
            measure(new Square());
        }
    }
}
