public class Main {

    static class Late {

        static int start = Integer.parseInt("5");

        static int next(int n) {
            return n + start;
        }
    }

    record Point(int x, String name, double[] weights) {}

    static int factorial(int n) {
        if (n < 2) return 1;
        int rest = factorial(n - 1);
        return n * rest;
    }

    static void fail() {
        throw new IllegalStateException();
    }

    static void steps() {
        long total = 0;
        for (int i = 0; i < 3; i++) {
            total += Late.next(i);
        }

        int six = factorial(3);
        try {
            fail();
        } catch (IllegalStateException e) {
            total += six;
        }
        Point point = new Point(-1, "é\n", new double[250]);
        char letter = 'x';
        System.out.println(total + " " + point.x() + letter);
    }

    static int mix(int n) {
        return n * 31 + 7;
    }

    static void spin() {
        int unused = 1234;
        long turns = 0;
        int hash = 0;
        while (hash != -1 || turns >= 0) {
            hash = mix(hash);
            turns++;
        }
    }

    static void hot() {
        int hash = 0;
        for (int i = 0; i < 100_000; i++) {
            hash = rarely(i, hash);
        }
        System.out.println(hash);
    }

    static int rarely(int i, int hash) {
        if (i % 25_000 == 24_999) {
            hash ^= i;
        }
        return mix(hash);
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "steps" -> steps();
            case "hot" -> hot();
            default -> {
                Thread worker = new Thread(Main::spin, "worker");
                worker.start();
                worker.join();
            }
        }
    }
}
