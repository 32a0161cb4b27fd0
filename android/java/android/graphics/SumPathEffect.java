package android.graphics;

import java.util.Objects;

public class SumPathEffect extends PathEffect {

    private final PathEffect first;
    private final PathEffect second;

    public SumPathEffect(PathEffect first, PathEffect second) {
        this.first = Objects.requireNonNull(first);
        this.second = Objects.requireNonNull(second);
    }

    @Override
    boolean fills() {
        return first.fills() || second.fills();
    }

    @Override
    Path apply(Path path, Paint paint, float error) {
        Path sum = new Path(first.apply(path, paint, error));
        sum.addPath(second.apply(path, paint, error));
        return sum;
    }
}
