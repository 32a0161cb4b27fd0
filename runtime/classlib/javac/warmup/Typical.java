import java.io.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Typical<T extends Comparable<T>> implements Iterable<T> {

    enum Color {
        RED,
        GREEN
    }

    record Point(int x, int y) {}

    private final List<T> items = new ArrayList<>();

    @Override
    public Iterator<T> iterator() {
        return items.iterator();
    }

    static int rank(Color color) {
        return switch (color) {
            case RED -> 1;
            default -> 2;
        };
    }

    public static void main(String[] args) throws IOException {
        Map<String, Integer> counts = new HashMap<>();
        try (Scanner in = new Scanner(System.in)) {
            while (in.hasNext()) counts.merge(in.next(), 1, Integer::sum);
        } catch (IllegalStateException | NoSuchElementException e) {
            throw new RuntimeException("no input", e);
        }
        double[] roots = new double[10];
        for (int i = 0; i < roots.length; i++) roots[i] += Math.sqrt(i);
        for (var entry : counts.entrySet()) System.out.printf("%s %d%n", entry.getKey(), entry.getValue());
        Object text = new StringBuilder().append('x').append(1L).toString();
        Supplier<Point> origin = new Supplier<>() {
            public Point get() {
                return new Point(0, text instanceof String s ? s.length() : 0);
            }
        };
        System.out.println(
            origin.get() +
                Arrays.toString(roots) +
                Stream.of(args)
                    .map(s -> s.trim())
                    .collect(Collectors.toList())
        );
    }
}
