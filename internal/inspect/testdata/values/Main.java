import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Main {

    enum Suit {
        CLUBS,
        HEARTS {},
        SPADES
    }

    record Point(int y, double x) {}

    static class Link {

        Link next = this;
    }

    static class Bag extends ArrayList<Integer> {

        int extra = 4;
    }

    static class Loud {

        public String toString() {
            throw new AssertionError();
        }
    }

    record Colliding(int n) {
        public int hashCode() {
            return 1;
        }
    }

    static void stop(Object[] values, String[] printed, Object[] others) {
        System.out.println(others[0]);
    }

    /** Each of the values is described as its toString has it. */
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(3, 1, 20, 17));
        Map<Integer, Suit> map = new HashMap<>(Map.of(17, Suit.CLUBS, 2, Suit.HEARTS, 33, Suit.SPADES));
        ArrayDeque<Integer> deque = new ArrayDeque<>(list);
        deque.addFirst(9);
        Map<Suit, Integer> bySuit = new EnumMap<>(Map.of(Suit.SPADES, 1));
        bySuit.put(Suit.CLUBS, null);
        Map<Colliding, Integer> tree = new ConcurrentHashMap<>(256);
        for (int i = 0; i < 9; i++) tree.put(new Colliding(i), i);
        Object[] values = {
            list,
            list.subList(1, 3),
            new LinkedList<>(list),
            new Vector<>(list),
            deque,
            new PriorityQueue<>(list),
            new HashSet<>(list),
            new LinkedHashSet<>(list),
            new TreeSet<>(list),
            Arrays.asList(1, null),
            List.of(),
            List.of(1),
            List.of(1, 2),
            List.of(1, 2, 3),
            Set.of(1),
            Map.of(1, 2),
            Collections.nCopies(2, 5),
            Collections.unmodifiableList(list),
            Collections.synchronizedMap(map),
            Collections.emptyMap(),
            new CopyOnWriteArraySet<>(list),
            new LinkedBlockingQueue<>(list),
            new ConcurrentLinkedQueue<>(list),
            new ArrayBlockingQueue<>(5, false, list),
            new LinkedBlockingDeque<>(list),
            new ConcurrentHashMap<>(map),
            map,
            new HashMap<>(),
            new LinkedHashMap<>(map),
            new TreeMap<>(map),
            new Hashtable<>(map),
            bySuit,
            new IdentityHashMap<>(bySuit),
            map.keySet(),
            map.values(),
            map.entrySet(),
            new TreeMap<>(map).values(),
            map.entrySet().iterator().next(),
            EnumSet.of(Suit.CLUBS, Suit.SPADES),
            Suit.HEARTS,
            new Point(1, 2.5e6),
            Optional.of(list),
            Optional.empty(),
            new AtomicInteger(-4),
            new AtomicBoolean(true),
            (byte) -1,
            Long.MIN_VALUE,
            1e7,
            1e-4f,
            0.001,
            -0.0,
            Double.MIN_VALUE,
            Float.MIN_VALUE,
            Double.MAX_VALUE,
            0.1f,
            Double.NaN,
            Float.NEGATIVE_INFINITY,
            BigInteger.ZERO,
            BigInteger.TWO.pow(100).negate(),
            new BigDecimal("-12.50"),
            new BigDecimal("0.000001"),
            new BigDecimal("1.5e-7"),
            new BigDecimal("1e3"),
            new BigDecimal("123456789012345678901234.5"),
            new BigDecimal("0.00"),
            java.time.LocalDate.of(2024, 2, 9)
        };
        String[] printed = Arrays.stream(values)
            .map(String::valueOf)
            .toArray(String[]::new);

        Map<String, Integer> recent = new LinkedHashMap<>(4, 1, true);
        recent.put("a", 1);
        recent.put("b", 2);
        List<Object> cycle = new ArrayList<>();
        cycle.add(cycle);
        Bag bag = new Bag();
        bag.add(1);
        Object[] others = {
            recent,
            cycle,
            new Link(),
            bag,
            List.of(new Loud()),
            new int[][] { { 1, 2 }, {}, null },
            new char[] { 0, '\'', 'é' },
            new StringBuilder("a\"😀\ud800"),
            new IllegalStateException("outer", new Error("inner")),
            new ArrayList<>(Collections.nCopies(250, 0)),
            BigInteger.TEN.pow(100_000),
            "x".repeat(201),
            tree.keySet()
        };
        stop(values, printed, others);
    }

    static int lengths(List<String> words) {
        return words.get(0).length() + words.size();
    }

    static long first(Map<Long, List<Character>> m) {
        return m.keySet().iterator().next() + m.get(7L).get(0);
    }

    static <T extends Comparable<T>> int compare(T[] all, T one) {
        return all[0].compareTo(one);
    }

    static double sum(Deque<? extends Number> all, Number n) {
        return all.pop().doubleValue() + n.intValue();
    }

    static double ofPoints(Set<Point> points, Optional<Suit> suit) {
        return points.iterator().next().x() + suit.get().ordinal();
    }

    static String same(String text) {
        return text;
    }

    static float scale(float x, double y) {
        return x * 0.1f + (float) (y * 2.5e6);
    }
}
