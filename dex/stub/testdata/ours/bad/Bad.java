import lib.Modern.*;

@Needs
class Bad implements Work {

    final class Stranger implements Shape {}

    class Longer extends Dot<String> {}

    Object use(Shape shape) {
        return (Runnable & Shape) (Dot<?>) shape;
    }
}
