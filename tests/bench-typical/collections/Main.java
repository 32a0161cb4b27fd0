import java.util.*;

public class Main {

    static long round() {
        Random random = new Random(1);
        TreeMap<Integer, Integer> counts = new TreeMap<>();
        PriorityQueue<Long> heap = new PriorityQueue<>();
        List<Integer> array = new ArrayList<>(),
            linked = new LinkedList<>();
        long sum = 0;
        for (int i = 0; i < 150_000; i++) {
            counts.merge(random.nextInt(30_000), 1, Integer::sum);
            heap.add(random.nextLong());
            if (heap.size() > 1000) sum += heap.poll();
            array.add((i * 7919) % 10_007);
            linked.add(i);
        }
        array.removeIf(x -> x % 5 == 0);
        array.sort(Comparator.reverseOrder());
        for (int x : linked) sum += x;
        for (var entry : counts.entrySet()) sum += entry.getKey() * entry.getValue();
        return sum + new HashSet<>(array).size() + array.get(77);
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, Main::round);
    }
}
