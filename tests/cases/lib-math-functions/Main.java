import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleSupplier;

// Math's functions agree with StrictMath's within the error that both are allowed, and at the edges.
public class Main {

    static final Random RANDOM = new Random(5);
    static final double[] EDGES = {
        0,
        -0.0,
        1,
        -1,
        2,
        -2,
        0.5,
        -0.5,
        3,
        -3,
        1e300,
        -1e300,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Double.MAX_VALUE,
        709.9,
        -745.2,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.NaN
    };

    static void compare(String name, DoubleBinaryOperator loose, DoubleBinaryOperator strict) {
        int wrong = 0;
        for (double x : EDGES) {
            for (double y : EDGES) wrong += differs(loose.applyAsDouble(x, y), strict.applyAsDouble(x, y));
        }
        DoubleSupplier[] sources = {
            () -> RANDOM.nextGaussian() * 5,
            () -> 1 + RANDOM.nextGaussian() / 200,
            () -> RANDOM.nextGaussian() * 4e5,
            () -> (RANDOM.nextInt(1440) * Math.PI) / 180,
            () -> RANDOM.nextInt(41) - 20,
            () -> Double.longBitsToDouble(RANDOM.nextLong())
        };
        for (DoubleSupplier first : sources) {
            for (DoubleSupplier second : sources) {
                for (int i = 0; i < 40; i++) {
                    double x = first.getAsDouble(),
                        y = second.getAsDouble();
                    wrong += differs(loose.applyAsDouble(x, y), strict.applyAsDouble(x, y));
                }
            }
        }
        System.out.println(name + ": " + wrong + " wrong");
    }

    static int differs(double a, double b) {
        boolean special = a == 0 || !Double.isFinite(a);
        return (special ? Double.compare(a, b) == 0 : Math.abs(a - b) <= Math.ulp(b)) ? 0 : 1;
    }

    public static void main(String[] args) {
        compare("sin", (x, y) -> Math.sin(x), (x, y) -> StrictMath.sin(x));
        compare("cos", (x, y) -> Math.cos(x), (x, y) -> StrictMath.cos(x));
        compare("exp", (x, y) -> Math.exp(x), (x, y) -> StrictMath.exp(x));
        compare("log", (x, y) -> Math.log(x), (x, y) -> StrictMath.log(x));
        compare("pow", Math::pow, StrictMath::pow);
        for (int base = -12; base <= 12; base++) {
            long exact = 1;
            for (int n = 0; n < 15; n++, exact *= base) {
                if (Math.pow(base, n) != exact) {
                    System.out.println(base + "^" + n + " is not exact");
                }
            }
        }
        System.out.println(
            Math.exp(1) +
                " " +
                Math.log(Math.E) +
                " " +
                Math.log(1000) / Math.log(10) +
                " " +
                Math.pow(1.05, 10) +
                " " +
                Math.pow(27, 1.0 / 3)
        );
        for (int degrees = 0; degrees <= 360; degrees += 30) {
            System.out.println(Math.sin(Math.toRadians(degrees)) + " " + Math.cos(Math.toRadians(degrees)));
        }
    }
}
