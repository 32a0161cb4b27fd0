import java.util.function.*;

public class Main {

    private static long counter = 40;
    private double weight = 1.5;

    private Main() {}

    private Main(long a, int b) {
        weight = a + b;
    }

    private int twice(int x) {
        return 2 * x;
    }

    private static String name() {
        return "main";
    }

    interface Shape {
        private int sides() {
            return 3;
        }

        default IntSupplier supplier() {
            return () -> sides() + 1;
        }

        class Helper {

            static int sidesOf(Shape s) {
                return s.sides();
            }
        }
    }

    class Inner {

        private String secret = "inner";

        String use() {
            counter += 2;
            weight *= 2;
            return name() + " " + counter + " " + weight + " " + twice(4) + " " + new Main(1, 2).weight;
        }
    }

    static class Child extends Main {

        Child() {
            super(5, 6);
        }

        int twice(int x) {
            return -1;
        }
    }

    public static void main(String[] args) {
        Inner inner = new Main().new Inner();
        System.out.println(inner.use() + " " + inner.secret);
        Supplier<Main> make = Main::new;
        ToIntBiFunction<Main, Integer> call = Main::twice;
        System.out.println(call.applyAsInt(make.get(), 5) + " " + call.applyAsInt(new Child(), 6));
        Shape shape = new Shape() {};
        System.out.println(shape.supplier().getAsInt() + " " + Shape.Helper.sidesOf(shape));
    }
}
