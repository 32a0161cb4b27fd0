package android.graphics;

public class CornerPathEffect extends PathEffect {

    private final float radius;

    public CornerPathEffect(float radius) {
        this.radius = radius;
    }

    @Override
    Path apply(Path path, Paint paint, float error) {
        if (!(radius > 0)) return path;
        Path rounded = new Path();
        rounded.setFillType(path.getFillType());
        for (Contour c : Contour.of(path, error)) {
            if (c.size == 1) continue;
            int last = c.size - 1;
            float[] start = c.at(c.isClosed ? cut(c, 1) : 0);
            rounded.moveTo(start[0], start[1]);
            for (int i = 1; i < (c.isClosed ? c.size : last); i++) {
                float[] before = c.at(c.distance[i] - cut(c, i));
                float[] after = i == last ? start : c.at(c.distance[i] + cut(c, i + 1));
                rounded.lineTo(before[0], before[1]);
                rounded.quadTo(c.x[i], c.y[i], after[0], after[1]);
            }
            if (c.isClosed) rounded.close();
            else rounded.lineTo(c.x[last], c.y[last]);
        }
        return rounded;
    }

    /** Returns how much a corner takes of the line that ends at a point. */
    private float cut(Contour c, int point) {
        return Math.min(radius, (c.distance[point] - c.distance[point - 1]) / 2);
    }
}
