import java.util.*;

// One loop in main that allocates and calls the library.
public class Main {

    record Order(int customer, long cents) {}

    public static void main(String[] args) {
        long start = System.nanoTime(),
            digits = 0;
        Map<Integer, Long> totals = new HashMap<>();
        Deque<Order> recent = new ArrayDeque<>();
        for (int i = 0; i < 80_000_000; i++) {
            recent.add(new Order((i * 31) & 4095, i % 997));
            if (recent.size() > 100) {
                Order due = recent.poll();
                totals.merge(due.customer, due.cents, Long::sum);
            }
            if (i % 64 == 0) digits += ("#" + i).length();
        }
        System.err.println("round 1 " + (System.nanoTime() - start));
        System.out.println("checksum " + (digits + totals.hashCode()));
    }
}
