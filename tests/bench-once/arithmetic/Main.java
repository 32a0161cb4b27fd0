// One loop in main, which only on-stack replacement can speed up.
public class Main {

    public static void main(String[] args) {
        long start = System.nanoTime(),
            state = 88172645463325252L,
            inside = 0;
        int[] histogram = new int[256];
        for (int i = 0; i < 600_000_000; i++) {
            state ^= state << 13;
            state ^= state >>> 7;
            state ^= state << 17;
            double x = (state >>> 40) / 16777216.0,
                y = (state & 0xffffff) / 16777216.0;
            inside += (long) (2 - x * x - y * y);
            histogram[(int) state & 255]++;
        }
        System.err.println("round 1 " + (System.nanoTime() - start));
        System.out.println("checksum " + (inside + histogram[7]));
    }
}
