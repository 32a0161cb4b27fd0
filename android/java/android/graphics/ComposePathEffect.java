package android.graphics;

import java.util.Objects;

public class ComposePathEffect extends PathEffect {

    private final PathEffect outer;
    private final PathEffect inner;

    public ComposePathEffect(PathEffect outer, PathEffect inner) {
        this.outer = Objects.requireNonNull(outer);
        this.inner = Objects.requireNonNull(inner);
    }

    @Override
    boolean fills() {
        return outer.fills() || inner.fills();
    }

    @Override
    Path apply(Path path, Paint paint, float error) {
        return outer.apply(inner.apply(path, paint, error), paint, error);
    }
}
