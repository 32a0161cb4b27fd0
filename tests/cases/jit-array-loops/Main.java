import java.util.Arrays;
import java.util.function.IntBinaryOperator;

// Loops that get guards, vectors and unrolling: first trained on ordinary arguments, and then
// given the ones at which those must step aside.
public class Main {

    static int[] ints = new int[67],
        other = new int[67];
    static long[] longs = new long[67];
    static byte[] bytes = new byte[67];
    static char[] chars = new char[67];
    static short[] shorts = new short[67];
    static float[] floats = new float[67];
    static double[] doubles = new double[67];

    static void reset() {
        for (int i = 0; i < 67; i++) {
            int v = (i + 3) * 0x9e3779b9;
            ints[i] = v;
            other[i] = ~v >> 3;
            longs[i] = (long) v * v;
            bytes[i] = (byte) v;
            chars[i] = (char) v;
            shorts[i] = (short) (v >> 9);
            floats[i] = v / 7e6f;
            doubles[i] = v / 3e5;
        }
    }

    static int state() {
        return Arrays.hashCode(new int[] {
            Arrays.hashCode(ints),
            Arrays.hashCode(other),
            Arrays.hashCode(longs),
            Arrays.hashCode(bytes),
            Arrays.hashCode(chars),
            Arrays.hashCode(shorts),
            Arrays.hashCode(floats),
            Arrays.hashCode(doubles)
        });
    }

    static int sum(int from, int to) {
        int s = from;
        for (int i = from; i < to; i++) s += (ints[i] * 3) ^ (ints[i] >>> 5);
        return s;
    }

    static int sumLongs(int from, int to) {
        long s = 1;
        for (int i = from; i < to; i++) s += longs[i] >> 7;
        return Long.hashCode(s);
    }

    static int sumBytes(int from, int to) {
        int s = 0;
        for (int i = from; i < to; i++) s += bytes[i];
        return s;
    }

    static int prefixes(int from, int to) {
        int s = 0;
        for (int i = from; i < to; i++) ints[i] = s += ints[i];
        return s;
    }

    static int mapBytes(int from, int to) {
        for (int i = from; i < to; i++) bytes[i] = (byte) ((bytes[i] + to) ^ 0x155);
        return 0;
    }

    static int mapShorts(int from, int to) {
        for (int i = from; i < to; i++) shorts[i] = (short) (chars[i] * shorts[i] - from);
        return 0;
    }

    static int mapFloats(int from, int to) {
        float k = to;
        for (int i = from; i < to; i++) floats[i] = (floats[i] * k) / (floats[i] - 1);
        return 0;
    }

    static int mapDoubles(int from, int to) {
        for (int i = from; i < to; i++) doubles[i] = Math.sqrt(doubles[i]) + 0.5;
        return 0;
    }

    static int shift(int[] to, int[] from, int by, int n) {
        for (int i = 0; i < n; i++) to[i + by] = from[i] + 1;
        return 0;
    }

    static int inclusive(int from, int to) {
        int s = 0;
        for (int i = from; i <= to; i++) s = s * 31 + ints[i & 63] + ints[i]++;
        return s;
    }

    static int down(int from, int to) {
        int s = 0;
        for (int i = to - 1; i >= from; i -= 3) s = s * 31 + ints[i]--;
        return s;
    }

    static int pairs(int from, int to) {
        for (int i = from; i < to; i += 2) ints[i + 1] += ints[i];
        return 0;
    }

    static int stepped(int from, int step) {
        int s = 0;
        for (int i = from; i < 67 && s < 200; i += step) s += 1 + (ints[i]++ & 1);
        return s;
    }

    static int scaled(int scale, int n) {
        for (int i = 0; i < n; i++) ints[i * scale] ^= i;
        return 0;
    }

    static int mirrored(int from, int to) {
        for (int i = from, j = 66; i < to; i++, j--) ints[j] += ints[to - i];
        return 0;
    }

    static int search(int key, int to) {
        for (int i = 0; i < to; i++) if ((ints[i] & 15) == (key & 15)) return i;
        return -1;
    }

    static int swapped(int from, int to) {
        int a = 1,
            b = 2;
        for (int i = from; i < to; i++) {
            int t = a;
            a = b;
            b = t + ints[i];
        }
        return a - b;
    }

    static int halves(int from, int to) {
        int s = 0;
        for (int i = from; i < to && s < 999; i++) s += 1 + (ints[i / 2] & 3) + (i % 4);
        return s;
    }

    static int sometimes(int by, int to) {
        int s = 0;
        for (int i = 0; i < to; i++) if (bytes[i] > 0) s += other[i + by] + ints[by];
        return s;
    }

    static int copy(int from, int n) {
        System.arraycopy(ints, from, ints, 2, n);
        return 0;
    }

    static int caught(int from, int to) {
        int s = 0;
        for (int i = from; i < to && s < 999; i++) {
            try {
                s += 1 + ((ints[i] / (i - 66)) & 3);
            } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
                s += 100;
            }
        }
        return s;
    }

    static void test(String name, IntBinaryOperator loop, int first, int second) {
        int hash = 0;
        for (int i = 0; i < 3000; i++) hash += loop.applyAsInt(first, second);
        int min = Integer.MIN_VALUE,
            max = Integer.MAX_VALUE;
        // The first values keep the compiled code alive for as long as they can.
        int[][] rounds = {
            { 1, 0, 2, 3, 5, 17, 33, 64 },
            { 66, 67, 1, 68, 0, -1, -3, 1 << 30, max - 1, max, min, min + 1 }
        };
        for (int[] values : rounds) {
            for (int a : values) {
                for (int b : values) {
                    reset();
                    try {
                        hash = hash * 31 + loop.applyAsInt(a, b);
                    } catch (IndexOutOfBoundsException e) {
                        hash = hash * 37 + e.getClass().getName().length();
                    }
                    hash += state();
                }
            }
        }
        System.out.println(name + " " + hash);
    }

    public static void main(String[] args) {
        reset();
        test("sum", Main::sum, 0, 67);
        test("sumLongs", Main::sumLongs, 0, 67);
        test("sumBytes", Main::sumBytes, 0, 67);
        test("prefixes", Main::prefixes, 0, 67);
        test("mapBytes", Main::mapBytes, 0, 67);
        test("mapShorts", Main::mapShorts, 0, 67);
        test("mapFloats", Main::mapFloats, 0, 67);
        test("mapDoubles", Main::mapDoubles, 0, 67);
        test("shift", (by, n) -> shift(ints, by % 2 == 0 ? other : ints, by, Math.min(n, 34)), 0, 67);
        test("inclusive", Main::inclusive, 0, 66);
        test("down", Main::down, 0, 67);
        test("pairs", Main::pairs, 0, 66);
        test("stepped", Main::stepped, 0, 2);
        test("scaled", (scale, n) -> scaled(scale, Math.min(n, 1000)), 2, 33);
        test("mirrored", Main::mirrored, 0, 66);
        test("search", Main::search, 3, 67);
        test("swapped", Main::swapped, 0, 67);
        test("halves", Main::halves, 0, 67);
        test("sometimes", Main::sometimes, 0, 67);
        test("copy", Main::copy, 1, 60);
        test("caught", Main::caught, 0, 60);
    }
}
