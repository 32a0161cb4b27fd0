import lib.*;
import lib.Marks.*;

@Tag
@Tag("b")
@Gone
@Kept
@All(needed = "x")
class Good extends Things<String> {

    @OnTypes
    String typed;

    Guarded guarded;
    String constants =
        "" + FIRST_ZERO + SEVEN + ZERO + OFF + LETTER + SMALL + WIDE + MINUS_ZERO + NOTHING + EMPTY + NAME;
    String others = NULL + COMPUTED + variable;

    static class Bridged extends Things.Runner implements java.util.function.Consumer<String> {}

    @OnMethods
    @Kept(ZERO)
    int use(Color color, Inner<Integer> inner) throws Exception {
        switch (color) {
            case GREEN:
                return inner.entry().getValue() + new Inner<Long>().entry().getKey().length();
            case BLUE:
                read("a", "b").add("c");
        }
        switch (variable) {
            case ZERO:
                return Step.<Integer>same().twice().apply(1);
            case SEVEN:
                old();
                doomed();
        }
        safe(java.util.List.of(1));
        unsafe(java.util.List.of(1));
        if (OFF) return 1;
        Step<String, java.io.IOException> step = s -> s + read();
        return step.apply("").length();
    }
}
