final Supplier<String> greeting = StableValue.supplier(() -> {
    IO.println("made once");
    return "hello";
});

String size(long n) {
    return switch (n) {
        case 0L -> "none";
        case byte b -> "byte " + b;
        case int i when i > 0 -> "int " + i;
        case long other -> "long " + other;
    };
}

String kind(Object value) {
    return switch (value) {
        case int i -> "int " + i;
        case double d -> "double " + d;
        default -> "other";
    };
}

void main() {
    IO.println(greeting.get() + " " + greeting.get());
    IO.println(
        Stream.of(0L, -3L, 300L, 1L << 40)
            .map(this::size)
            .toList()
    );
    IO.println(Stream.of(1, 2.5, "x").map(this::kind).toList());
    IO.println(StableValue.list(3, i -> i * i).get(2) + " " + (2.0 instanceof int));
}
