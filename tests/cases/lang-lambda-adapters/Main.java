import java.io.*;
import java.util.*;
import java.util.function.*;

/** Method references whose types differ from the interface's, and other desugared forms. */
public class Main {

    interface Marker {}

    interface Text {
        String get();
    }

    interface Both extends Text, Supplier<String> {}

    interface Wide {
        double of(byte b, char c, int i, long l, float f);
    }

    record Empty() {}

    record All(boolean z, byte b, char c, short s, int i, long j, float f, double d, String t) {}

    static class Base {

        String name() {
            return "base";
        }
    }

    static class Derived extends Base {

        @Override
        String name() {
            return "derived";
        }

        Supplier<String> parent() {
            return super::name;
        }
    }

    static double sum(long b, int c, float i, double l, double f) {
        return b + c + i + l + f;
    }

    static <T> T same(T value) {
        return value;
    }

    static Runnable shared() {
        return () -> {};
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(T value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    @SuppressWarnings({ "unchecked", "rawtypes" })
    public static void main(String[] args) throws Exception {
        Wide wide = Main::sum;
        Function<Character, Long> widened = Long::reverse;
        ToLongFunction<Integer> generic = Main::same;
        IntFunction<Object> boxed = Main::same;
        Predicate<Boolean> flag = Main::same;
        LongConsumer dropped = Long::reverse;
        dropped.accept(1);
        System.out.println(
            wide.of((byte) -1, 'a', 3, 1L << 40, 0.5f) +
                " " +
                widened.apply('a') +
                " " +
                generic.applyAsLong(-7) +
                " " +
                boxed.apply(3).getClass() +
                " " +
                flag.test(true)
        );

        try {
            ((Function) widened).apply("text");
        } catch (ClassCastException e) {
            System.out.println("checked");
        }

        Both both = () -> "both";
        Runnable marked = (Runnable & Marker) () -> {};
        System.out.println(
            ((Text) both).get() +
                " " +
                ((Supplier<String>) both).get() +
                " " +
                (marked instanceof Marker) +
                " " +
                (shared() == shared()) +
                " " +
                shared().getClass().isSynthetic() +
                " " +
                new Derived().parent().get()
        );

        long big = 1L << 35;
        String prefix = "n=";
        Function<Integer, String> saved = (Function<Integer, String> & Serializable) n -> prefix + (n + big);
        Supplier<List<String>> maker = (Supplier<List<String>> & Serializable) ArrayList::new;
        System.out.println(copy(saved).apply(1) + " " + copy(maker).get());

        char[] chars = null;
        Object nothing = new Object() {
            @Override
            public String toString() {
                return null;
            }
        };
        System.out.println(("\u0001" + chars + "\u0002" + nothing).replace('\u0001', '1').replace('\u0002', '2'));

        All all = new All(true, (byte) -1, 'c', (short) -2, 3, 1L << 33, Float.NaN, -0.0, null);
        System.out.println(all + " " + all.hashCode() + " " + new Empty() + " " + new Empty().hashCode());
        System.out.println(
            all.equals(new All(true, (byte) -1, 'c', (short) -2, 3, 1L << 33, Float.NaN, -0.0, null)) +
                " " +
                all.equals(new All(true, (byte) -1, 'c', (short) -2, 3, 1L << 33, Float.NaN, 0.0, null)) +
                " " +
                all.equals(null) +
                " " +
                new Empty().equals(new Empty())
        );
    }
}
