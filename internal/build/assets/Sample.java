import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** What the build compiles to find the hot methods of javac. It is never run. */
public class Sample {

    interface Shape {
        double area();

        default String label() {
            return getClass().getSimpleName();
        }
    }

    record Circle(double radius) implements Shape {
        public double area() {
            return Math.PI * radius * radius;
        }
    }

    enum Size {
        SMALL,
        LARGE
    }

    static class Box<T extends Comparable<T>> {

        private final List<T> items = new ArrayList<>();

        void add(T item) {
            items.add(item);
        }

        Optional<T> largest() {
            return items.stream().max(Comparator.naturalOrder());
        }

        @Override
        public String toString() {
            return "Box" + items;
        }
    }

    static long fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static int sum(int[][] grid) {
        int total = 0;
        for (int i = 0; i < grid.length; i++) {
            for (int cell : grid[i]) {
                if (cell % 2 == 0 && cell > 0) total += cell;
                else total--;
            }
        }
        return total;
    }

    public static void main(String[] args) throws Exception {
        Map<String, Integer> counts = new HashMap<>();
        try (Scanner in = new Scanner(System.in)) {
            while (in.hasNext()) counts.merge(in.next().toLowerCase(), 1, Integer::sum);
        } catch (IllegalStateException e) {
            throw new RuntimeException("no input: " + e.getMessage(), e);
        }
        for (Map.Entry<String, Integer> entry : counts.entrySet())
            System.out.printf("%s %d%n", entry.getKey(), entry.getValue());
        List<Shape> shapes = List.of(new Circle(2), () -> 1.5);
        System.out.println(
            shapes
                .stream()
                .filter(s -> s.area() > 1)
                .map(Shape::label)
                .collect(Collectors.joining(", "))
        );
        var box = new Box<Integer>();
        IntStream.range(0, 5).forEach(box::add);
        Supplier<Size> size = new Supplier<>() {
            public Size get() {
                return box.largest().orElse(0) > 3 ? Size.LARGE : Size.SMALL;
            }
        };
        StringBuilder text = new StringBuilder(
            switch (size.get()) {
                case SMALL -> "small";
                case LARGE -> "large";
            }
        );
        if (shapes.get(0) instanceof Circle c) text.append(' ').append(c.radius());
        System.out.println(text + " " + fibonacci(10) + " " + sum(new int[][] { { 1, 2 }, { 3 } }));
    }
}
