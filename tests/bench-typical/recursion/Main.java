// Recursion that is wide, that allocates, and that is deeper than a browser's stack.
public class Main {

    record Link(int head, Link tail) {}

    static final int SIDE = 90;

    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static Link range(int from, int to) {
        return from == to ? null : new Link(from, range(from + 1, to));
    }

    static long sum(Link link) {
        return link == null ? 0 : link.head + sum(link.tail);
    }

    static int fill(boolean[] seen, int x, int y) {
        if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || seen[y * SIDE + x]) return 0;
        seen[y * SIDE + x] = true;
        return 1 + fill(seen, x + 1, y) + fill(seen, x - 1, y) + fill(seen, x, y + 1) + fill(seen, x, y - 1);
    }

    static long round() {
        long total = fibonacci(34);
        for (int i = 0; i < 1500; i++) total += sum(range(i, i + 1000));
        for (int i = 0; i < 200; i++) total += fill(new boolean[SIDE * SIDE], 0, 0);
        return total;
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, Main::round);
    }
}
