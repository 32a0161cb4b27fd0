public class Main {

    static int sum(int n) {
        int sum = 0;
        for (int i = 1; i <= n; i++) sum += i;
        return sum;
    }

    static long integers(int a, long b) {
        a = (((a * 1000) / 7) % 100_000) - (((a << 35) ^ (a >>> 3)) | ((-a >> 1) & 300));
        a += 1000;
        return (
            ((((((b * a) / -3) % 1_000_003) << a) ^ (b >>> 65)) | ((-b >> 2) & 77)) +
            (byte) a +
            (char) -a +
            (short) b -
            (b > a ? 1 : 0)
        );
    }

    static double floats(float a, double b) {
        float f = (-a * 0.1f) / 3 + (a % 2) - (long) b;
        return (f < b || a > b ? f : b % 0.3) + (int) (b * 1e30) + (long) ((a / 0) * 0) + (float) b / -b;
    }

    static long arrays(int[] values, byte[] bytes) {
        long[] sums = new long[values.length];
        for (int i = 0; i < values.length; i++) sums[i] = sums[i]++ + (values[i] += bytes[i]++);
        return sums[sums.length - 1] + bytes[0] + (values != null ? 1 : 0);
    }

    static char choose(int key, boolean sparse) {
        if (sparse) return switch (key) {
            case -5 -> 'a';
            case 1000 -> 'b';
            default -> 'c';
        };
        return switch (key) {
            case 1 -> 'x';
            case 2 -> 'y';
            case 3 -> 'z';
            default -> '?';
        };
    }

    static int fib(int n) {
        return n < 2 ? n : fib(n - 1) + Math.abs(fib(n - 2));
    }

    static int divide(int a, int b) {
        return a / b;
    }

    static void forever(int n) {
        while (true) n++;
    }

    static void callsForever(int n) {
        forever(n);
    }

    static int length(int n) {
        return String.valueOf(n).length();
    }

    static int hash(Object o, int[] values) {
        int hash = o.hashCode();
        for (int value : values) hash += sum(value) + fib(value);
        return hash;
    }

    static int counter = 40;
    private int size = 2;

    record Point(int x, String name) {}

    public static void main(String[] args) {
        int[][] grid = new int[2][3];
        grid[1][2] = args.length;
        String[] words = { "é", null };
        boolean[] flags = { true };
        char[] letters = args[0].toCharArray();
        Object point = new Point(grid[1][2], new String(letters));
        if (point instanceof Point p && words[1] == null && flags[0]) System.out.println(p + words[0] + ++counter);
        System.out.printf("%.1f%n", 2.5);
    }

    static String objects(java.util.List<Integer> values, String separator) {
        StringBuilder text = new StringBuilder();
        for (int value : values) {
            System.gc();
            text.append(value).append(separator);
        }
        java.util.function.IntUnaryOperator plus = n -> n + text.length();
        return text.toString() + plus.applyAsInt(1) + (text == (Object) values) + Main.class.getName();
    }

    static int catches(int index) {
        int result = 0;
        try {
            synchronized (Main.class) {
                result = 10 / new int[] { 0, 5 }[index];
                if (Thread.holdsLock(Main.class)) throw new IllegalStateException();
            }
        } catch (ArithmeticException | IllegalStateException e) {
            result += Thread.holdsLock(Main.class) ? 1000 : 100;
        } finally {
            counter++;
        }
        return result + counter;
    }

    synchronized Point grow(int by) {
        size += by;
        return new Point(size, Thread.holdsLock(this) + " " + (super.hashCode() == hashCode()));
    }

    static class Empty {}

    static Object empty(int unused) {
        return new Empty();
    }

    enum Suit {
        CLUBS,
        HEARTS
    }

    static int rank(Suit suit) {
        return switch (suit) {
            case CLUBS -> 1;
            case HEARTS -> 3;
        };
    }

    static String here(int depth) {
        return new Throwable().getStackTrace()[depth].toString();
    }

    static int leaves(int status) {
        System.exit(status);
        return 0;
    }
}
