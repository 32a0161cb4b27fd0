import java.util.*;

// Small objects: values that are replaced as they change, and records as keys.
public class Main {

    record Vector(double x, double y, double z) {
        Vector plus(Vector o) {
            return new Vector(x + o.x, y + o.y, z + o.z);
        }

        Vector times(double k) {
            return new Vector(x * k, y * k, z * k);
        }
    }

    record Cell(int x, int y) {}

    static long smooth() {
        Vector[] points = new Vector[1000];
        Arrays.setAll(points, i -> new Vector(i, 2 * i, 3 * i));
        for (int pass = 0; pass < 4000; pass++) {
            for (int i = 1; i < points.length; i++) points[i] = points[i].times(0.5).plus(points[i - 1].times(0.5));
        }
        return (long) (points[999].x + points[500].z);
    }

    static long search() {
        Map<Cell, Integer> distances = new HashMap<>(Map.of(new Cell(0, 0), 0));
        Deque<Cell> queue = new ArrayDeque<>(distances.keySet());
        long total = 0;
        for (Cell c; (c = queue.poll()) != null; ) {
            int distance = distances.get(c);
            total += distance;
            for (Cell next : List.of(
                new Cell(c.x + 1, c.y),
                new Cell(c.x, c.y + 1),
                new Cell(c.x - 1, c.y),
                new Cell(c.x, c.y - 1)
            )) {
                if (
                    Math.abs(next.x) < 120 &&
                    Math.abs(next.y) < 120 &&
                    distances.putIfAbsent(next, distance + 1) == null
                ) {
                    queue.add(next);
                }
            }
        }
        return total;
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, () -> smooth() + search());
    }
}
