import java.util.function.IntSupplier;

public class Main {

    static class Base {

        Base(int size) {
            System.out.println("base of " + size + " sees " + this);
        }
    }

    static class Box extends Base {

        final String label;
        final long volume;
        double weight;
        int late = 7;

        Box(String label, int side) {
            if (side <= 0) {
                throw new IllegalArgumentException("side " + side);
            }
            long volume = 1;
            for (int i = 0; i < 3; i++) {
                volume *= side;
            }
            this.label = label.strip();
            this.volume = volume;
            try {
                weight = 100 / (side - 1);
            } catch (ArithmeticException e) {
                weight = -1;
            }
            super(side);
        }

        Box(String text) {
            IntSupplier side = () -> Integer.parseInt(text);
            this(" parsed ", side.getAsInt());
        }

        @Override
        public String toString() {
            return label + " " + volume + " " + weight + " " + late;
        }
    }

    class Inner extends Base {

        final int twice;

        Inner() {
            twice = 2 * count;
            super(count);
        }

        @Override
        public String toString() {
            return "inner " + twice;
        }
    }

    static class Counter {

        final int start;

        Counter(int from) {
            start = from % 2 == 0 ? from : -from;
            super();
        }
    }

    int count = 4;

    void main(String[] args) {
        System.out.println(new Box(" big ", 3000));
        System.out.println(new Box("1"));
        try {
            new Box("none", 0);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        new Inner();
        long sum = 0;
        for (int i = 0; i < 50_000; i++) {
            sum += new Counter(i).start;
        }
        System.out.println(sum);
    }
}
