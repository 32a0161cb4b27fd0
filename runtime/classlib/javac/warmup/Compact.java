sealed interface Shape {}

record Circle(double radius) implements Shape {}

record Square(int side) implements Shape {}

final List<Shape> shapes = new ArrayList<>();

double area(Shape shape) {
    return switch (shape) {
        case Circle(double radius) -> Math.PI * radius * radius;
        case Square square when square.side() > 0 -> square.side() * square.side();
        case Square _ -> 0;
    };
}

void main() {
    String name = IO.readln("Name? ");
    shapes.add(new Square(Integer.parseInt(name)));
    IO.println("Hello, " + name + area(shapes.getFirst()));
}
