import java.util.function.IntUnaryOperator;

// Recursion in compiled code that is deeper than a host's stack allows, with values live all the way.
public class Main {

    record Link(Link next, long value) {}

    static Link build(int depth, double weight) {
        if (depth == 0) return null;
        long[] mine = { depth * 31L };
        Link rest = build(depth - 1, weight * 0.999);
        return new Link(rest, mine[0] + (long) (weight * 1000));
    }

    static long sum(Link link) {
        return link == null ? 0 : link.value + 3 * sum(link.next);
    }

    static long wide(int n, long a, double b, long c, float d, Object e, long f, double g, int h) {
        if (n == 0) return a;
        long p = a * 3 + c,
            q = c ^ (f << 1),
            r = f + h,
            s = p * q,
            t = q - r,
            u = s ^ t;
        double v = b + g,
            w = g * d;
        return (
            wide(n - 1, q, v, r, d, e, p, w % 1000, h + 1) + p + q + r + s + t + u + (long) v + (long) w + e.hashCode()
        );
    }

    static int frames;

    static int forever(int n) {
        frames++;
        return forever(n + 1) + n;
    }

    static int unwinding(int n) {
        if (n == 0) throw new IllegalStateException();
        try {
            return unwinding(n - 1);
        } finally {
            frames++;
        }
    }

    // Through reflection, every level passes between compiled code and the runtime.
    public static int reflective(int n) throws Exception {
        return n == 0 ? 0 : 1 + (Integer) Main.class.getMethod("reflective", int.class).invoke(null, n - 1);
    }

    static IntUnaryOperator even, odd;

    public static void main(String[] args) throws Exception {
        long[] sums = new long[3];
        Thread[] threads = new Thread[sums.length];
        for (int t = 0; t < threads.length; t++) {
            int id = t;
            threads[t] = new Thread(() -> {
                for (int i = 0; i < 12; i++) sums[id] += sum(build(4000 + i, id + 1));
            });
            threads[t].start();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(java.util.Arrays.toString(sums));

        long total = 0;
        for (int i = 0; i < 6; i++) total += wide(2500, i, 1.5, 7, 1.25f, "e", -9, 2, i);
        System.out.println(total);

        even = n -> n == 0 ? 1 : odd.applyAsInt(n - 1);
        odd = n -> n == 0 ? 0 : even.applyAsInt(n - 1);
        for (int i = 0; i < 4; i++) System.out.println(even.applyAsInt(3000 + i) + " " + reflective(300));

        for (int i = 0; i < 4; i++) {
            frames = 0;
            try {
                forever(0);
            } catch (StackOverflowError e) {
                System.out.println("overflow " + (frames > 5000) + " in " + e.getStackTrace()[500].getMethodName());
            }
            frames = 0;
            try {
                unwinding(i % 2 == 0 ? 4000 : 700);
            } catch (IllegalStateException e) {
                System.out.println(frames + " finally blocks, " + e.getStackTrace().length + " frames");
            }
        }
    }
}
