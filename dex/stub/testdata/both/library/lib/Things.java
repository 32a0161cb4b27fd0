package lib;

import java.io.IOException;
import java.util.*;

public class Things<T extends Comparable<T>> {

    public static final int FIRST_ZERO = 0,
        SEVEN = 7,
        ZERO = 0;
    public static final boolean OFF = false;
    public static final char LETTER = '\u20ac';
    public static final byte SMALL = -3;
    public static final long WIDE = 1L << 40;
    public static final float MINUS_ZERO = -0f;
    public static final double NOTHING = 0;
    public static final String EMPTY = "",
        NAME = "a\0\ud83d\ude00",
        NULL = null;
    public static final int COMPUTED = Integer.parseInt("0");
    public static int variable = 5;
    private int secret;

    public enum Color {
        RED,
        GREEN {
            @Override
            public String toString() {
                return "g";
            }
        },
        BLUE
    }

    public class Inner<U> {

        public Map.Entry<T, U> entry() {
            return null;
        }
    }

    protected static class Guarded {}

    private static class Hidden {}

    @FunctionalInterface
    public interface Step<A, E extends Exception> {
        A apply(A a) throws E;

        default Step<A, E> twice() {
            return a -> apply(apply(a));
        }

        static <A> Step<A, RuntimeException> same() {
            return a -> a;
        }
    }

    public static class Runner {

        @Marks.Tag("bridged")
        @Marks.Kept(1)
        public void accept(@Marks.Tag("parameter") @Marks.Kept String text) {}
    }

    public void pick(long wide, String text) {}

    public void pick(char[] letters, Map.Entry<String, Inner<T>> entry) {}

    public void pick(boolean flag, Color color) {}

    public synchronized List<? super T> read(String... names) throws IOException {
        return null;
    }

    @SafeVarargs
    public static <A> void safe(A... items) {}

    public static <A> void unsafe(A... items) {}

    @Deprecated
    public static void old() {}

    @Deprecated(since = "2", forRemoval = true)
    public static void doomed() {}
}
