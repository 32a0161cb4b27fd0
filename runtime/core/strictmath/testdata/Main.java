import java.io.*;
import java.lang.reflect.Method;
import java.util.Random;

/** Writes COUNT records of x, y and the result for each function that is named after COUNT. */
public class Main {

    static final Random random = new Random(1);
    static final double[] EDGES = {
        0,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN,
        1,
        0.5,
        2,
        22,
        0.975,
        0.3,
        0.78125,
        0.6744,
        7 / 16.0,
        11 / 16.0,
        19 / 16.0,
        39 / 16.0,
        Math.sqrt(2),
        Math.sqrt(2) - 1,
        1 - Math.sqrt(0.5),
        1.38,
        1.42,
        709.782712893384,
        710.4758600739439,
        6381956970095103.0 * 0x1p797,
        5.319372648326541e255,
        (0x1p19 * Math.PI) / 2,
        1e22,
        10,
        1000
    };

    static double next() {
        double x = switch (random.nextInt(8)) {
            case 0 -> Double.longBitsToDouble(random.nextLong());
            case 1 -> random.nextDouble();
            case 2 -> Math.scalb(random.nextDouble(), random.nextInt(140) - 70);
            case 3 -> Math.scalb(random.nextDouble(), random.nextInt(11));
            case 4 -> near(random.nextLong(1L << random.nextInt(1, 50)) * (Math.PI / 4));
            case 5 -> near((random.nextInt(120) * Math.log(2)) / 2);
            case 6 -> near(Math.scalb(1.0, random.nextInt(140) - 70) - random.nextInt(2));
            default -> near(EDGES[random.nextInt(EDGES.length)]);
        };
        return random.nextBoolean() ? x : -x;
    }

    static double near(double x) {
        long step = random.nextBoolean() ? random.nextInt(3) - 1 : random.nextLong() >> random.nextInt(26, 64);
        return Double.longBitsToDouble(Double.doubleToLongBits(x) + step);
    }

    public static void main(String[] args) throws Exception {
        try (var out = new DataOutputStream(new BufferedOutputStream(System.out, 1 << 16))) {
            for (int f = 1; f < args.length; f++) {
                boolean binary = args[f].equals("atan2") || args[f].equals("IEEEremainder");
                Method m = binary
                    ? StrictMath.class.getMethod(args[f], double.class, double.class)
                    : StrictMath.class.getMethod(args[f], double.class);
                for (int i = Integer.parseInt(args[0]); i > 0; i--) {
                    double x = next(),
                        y = next();
                    out.writeDouble(x);
                    out.writeDouble(y);
                    out.writeDouble((Double) (binary ? m.invoke(null, x, y) : m.invoke(null, x)));
                }
            }
        }
    }
}
