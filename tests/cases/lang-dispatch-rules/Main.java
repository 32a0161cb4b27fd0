import java.io.Serializable;
import java.util.function.*;

// Which method a call reaches, and which types an object has, in deep and tangled hierarchies.
public class Main {

    interface Top {
        default String who() {
            return "top";
        }

        String must();
    }

    interface LeftSide extends Top {
        default String who() {
            return "left>" + Top.super.who();
        }
    }

    interface RightSide extends Top {
        private String secret() {
            return "secret";
        }

        default String tell() {
            return secret();
        }
    }

    abstract static class Half implements LeftSide, RightSide {}

    static class Whole extends Half {

        public String must() {
            return super.who() + "," + tell();
        }
    }

    static class Plain {

        public String who() {
            return "class wins";
        }
    }

    static class Mixed extends Plain implements LeftSide {

        public String must() {
            return who();
        }
    }

    static class D0 {

        int depth() {
            return 0;
        }
    }

    static class D1 extends D0 {}

    static class D2 extends D1 {}

    static class D3 extends D2 {

        int depth() {
            return 3;
        }
    }

    static class D4 extends D3 {}

    static class D5 extends D4 {}

    static class D6 extends D5 {}

    static class D7 extends D6 {}

    static class D8 extends D7 {

        int depth() {
            return super.depth() + 5;
        }
    }

    static class D9 extends D8 implements Serializable {}

    static class Many
        implements
            IntSupplier,
            LongSupplier,
            DoubleSupplier,
            BooleanSupplier,
            Supplier<String>,
            Runnable,
            Comparable<Many>
    {

        int runs;

        public int getAsInt() {
            return 1;
        }

        public long getAsLong() {
            return 1L << 40;
        }

        public double getAsDouble() {
            return 0.5;
        }

        public boolean getAsBoolean() {
            return runs % 2 == 0;
        }

        public String get() {
            return "many";
        }

        public void run() {
            runs++;
        }

        public int compareTo(Many other) {
            return runs - other.runs;
        }
    }

    public static void main(String[] args) {
        Half half = new Whole();
        System.out.println(half.who() + " " + half.must() + " " + ((Top) new Mixed()).must());
        Object[] objects = {
            new D3(),
            new D7(),
            new D9(),
            new D9[0],
            new D7[0][0],
            new int[0],
            new int[0][0],
            new Top[0],
            new Whole[0],
            "s"
        };
        Class<?>[] types = {
            D0.class,
            D7.class,
            D8.class,
            D9.class,
            Serializable.class,
            Cloneable.class,
            Object[].class,
            D0[].class,
            D8[].class,
            Serializable[].class,
            Object[][].class,
            D6[][].class,
            D8[][].class,
            int[].class,
            Cloneable[].class,
            Top[].class,
            RightSide[].class
        };
        for (Object o : objects) {
            StringBuilder row = new StringBuilder();
            for (Class<?> type : types) row.append(type.isInstance(o) ? 'x' : '.');
            row.append(' ')
                .append(o instanceof D8 ? 'x' : '.')
                .append(o instanceof D0[] ? 'x' : '.')
                .append(o instanceof Top[] ? 'x' : '.');
            System.out.println(row + " " + (o instanceof D0 d ? d.depth() : -1));
        }
        Object many = new Many();
        long sum = 0;
        for (int i = 0; i < 30_000; i++) {
            ((Runnable) many).run();
            sum +=
                ((IntSupplier) many).getAsInt() +
                ((LongSupplier) many).getAsLong() +
                ((Supplier<?>) many).get().hashCode();
            sum += ((BooleanSupplier) many).getAsBoolean() ? (long) (4 * ((DoubleSupplier) many).getAsDouble()) : 0;
        }
        System.out.println(sum);
        try {
            System.out.println((D8) objects[1]);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
        try {
            System.out.println((Integer) objects[9]);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
    }
}
