import lib.Modern;

class Good extends Modern {

    static class Bridged extends Giver implements java.util.function.Supplier<String> {}

    static class Wider extends Open {}

    String use(int n) {
        old();
        Record dot = new Dot<>(1, java.util.List.of(""), "a", "b");
        switch (n) {
            case size:
                return label + dot;
        }
        return new Dot<>(1, java.util.List.of("")).tags().get(0);
    }
}
