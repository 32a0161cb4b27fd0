import java.util.Arrays;
import java.util.List;

public class Main {

    sealed interface Shape {}

    record Point(int x, int y) {}

    record Circle(Point centre, double radius) implements Shape {}

    record Pair<T>(T left, T right) implements Shape {}

    record Broken(int size) implements Shape {
        public int size() {
            throw new IllegalStateException("no size");
        }
    }

    enum Corner implements Shape {
        NORTH,
        SOUTH {
            @Override
            public String toString() {
                return "below";
            }
        }
    }

    static String describe(Shape shape) {
        return switch (shape) {
            case null -> "nothing";
            case Circle(Point(int x, int y), double radius) when x == y -> "diagonal " + radius;
            case Circle(Point(var x, _), _) -> "circle at " + x;
            case Pair(String left, String right) -> left + right;
            case Pair(Shape left, Shape right) -> describe(left) + " and " + describe(right);
            case Pair<?> _ -> "another pair";
            case Broken(int size) -> "size " + size;
            case Corner.NORTH -> "north";
            case Corner corner -> corner.toString();
        };
    }

    static String sort(Object value) {
        return switch (value) {
            case Integer n when n < 0 -> "negative";
            case Integer _, Long _ -> "whole";
            case int[] numbers -> Arrays.toString(numbers);
            case CharSequence text when !text.isEmpty() -> "text";
            default -> "other";
        };
    }

    static String constants(String word, Character letter, Corner corner) {
        String first = switch (word) {
            case "a", "b" -> "early";
            case String s when s.length() > 3 -> "long";
            case null, default -> "plain";
        };
        String second = switch (letter) {
            case 'x' -> "cross";
            case Character c -> "letter " + c;
        };
        String third = switch (corner) {
            case NORTH -> "up";
            case Corner c when word == null -> "unnamed";
            case Corner c -> c.name();
        };
        return first + " " + second + " " + third;
    }

    public static void main(String[] args) {
        Shape round = new Circle(new Point(1, 2), 3);
        Shape[] shapes = {
            null,
            round,
            new Circle(new Point(2, 2), 0.5),
            new Pair<>("a", "b"),
            new Pair<>(round, Corner.NORTH),
            new Pair<>(1, null),
            Corner.SOUTH,
            new Circle(null, 1),
            new Broken(1)
        };
        for (Shape shape : shapes) {
            try {
                System.out.println(describe(shape));
            } catch (MatchException e) {
                System.out.println(e + " caused by " + e.getCause());
            }
        }
        List<Object> values = List.of(-1, 1, 2L, new int[] { 3 }, "", new StringBuilder("x"), 1.5);
        int total = 0;
        for (int i = 0; i < 20_000; i++) {
            total += sort(values.get(i % values.size())).length();
        }
        System.out.println(values.stream().map(Main::sort).toList() + " " + total);
        System.out.println(constants("b", 'x', Corner.NORTH));
        System.out.println(constants("words", 'y', Corner.SOUTH));
        System.out.println(constants(null, 'z', Corner.SOUTH));
    }
}
