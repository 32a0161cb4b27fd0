package android.graphics;

public class PathDashPathEffect extends PathEffect {

    public enum Style {
        TRANSLATE,
        ROTATE,
        MORPH
    }

    private final Path shape;
    private final float advance;
    private final float phase;
    private final Style style;

    public PathDashPathEffect(Path shape, float advance, float phase, Style style) {
        this.shape = new Path(shape);
        this.advance = advance;
        this.phase = phase;
        this.style = style;
    }

    @Override
    boolean fills() {
        return advance > 0 && !shape.isEmpty();
    }

    @Override
    Path apply(Path path, Paint paint, float error) {
        if (!fills()) return path;
        Path stamps = new Path();
        for (Contour contour : Contour.of(path, error)) {
            if (contour.length() / advance > MOST_PIECES) return path;
            for (float along = (advance - (phase % advance)) % advance; along < contour.length(); along += advance) {
                stamps.addPath(stamp(contour, along));
            }
        }
        return stamps;
    }

    private Path stamp(Contour contour, float along) {
        Path stamp = new Path(shape);
        if (style == Style.MORPH) {
            bend(stamp, contour, along);
            return stamp;
        }
        float[] at = contour.at(along);
        Matrix place = new Matrix();
        if (style == Style.ROTATE) place.setSinCos(at[3], at[2]);
        place.postTranslate(at[0], at[1]);
        stamp.transform(place);
        return stamp;
    }

    /** Lays a path's x axis along a contour. */
    private static void bend(Path path, Contour contour, float along) {
        float[] c = path.coordinates;
        for (int i = 0; i < path.coordinateCount; i += 2) {
            float[] at = contour.at(along + c[i]);
            c[i] = at[0] - c[i + 1] * at[3];
            c[i + 1] = at[1] + c[i + 1] * at[2];
        }
    }
}
