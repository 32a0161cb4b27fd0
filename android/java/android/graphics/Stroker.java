package android.graphics;

import java.util.List;

/**
 * Makes the outline of a stroke. It walks along a contour half a width to its left, and then does the same on the
 * way back. The outline may overlap itself, but always winds the same way, so the non-zero rule fills it.
 */
final class Stroker {

    /** A turn with a greater cosine is taken to lie within a curve, and gets no join. */
    private static final float GENTLE = 0.95f;

    private final Paint paint;
    private final float radius;
    private final float error;
    private Contour outline;

    private Stroker(Paint paint, float width, float error) {
        this.paint = paint;
        this.error = error;
        radius = width / 2;
    }

    static Path stroke(Path path, Paint paint, float width, float error) {
        Stroker stroker = new Stroker(paint, width, error);
        boolean fills = paint.getStyle() == Paint.Style.FILL_AND_STROKE;
        Path result = new Path();
        if (fills) result.addPath(path);
        if (fills && path.getFillType() == Path.FillType.EVEN_ODD) result.op(path, new Path(), Path.Op.UNION);
        // The stroke must wind as the filling does, or they would cancel.
        double area = 0;
        for (Contour contour : Contour.of(result, error)) area += contour.area();
        for (Contour contour : Contour.of(path, error)) {
            for (Contour outline : stroker.outlines(contour)) (area < 0 ? outline.reversed() : outline).copyTo(result);
        }
        if (path.isInverseFillType()) result.toggleInverseFillType();
        return result;
    }

    private List<Contour> outlines(Contour contour) {
        Contour first = new Contour();
        outline = first;
        if (contour.size == 1) {
            cap(contour.x[0], contour.y[0], 1, 0);
            cap(contour.x[0], contour.y[0], -1, 0);
        } else {
            side(contour);
            if (contour.isClosed) outline = new Contour();
            side(contour.reversed());
        }
        if (first.size == 0 || outline.size == 0) return List.of();
        first.close();
        outline.close();
        return first == outline ? List.of(first) : List.of(first, outline);
    }

    private void side(Contour c) {
        for (int i = 1; i < c.size; i++) {
            float length = Contour.hypot(c.x[i] - c.x[i - 1], c.y[i] - c.y[i - 1]);
            float dx = (c.x[i] - c.x[i - 1]) / length;
            float dy = (c.y[i] - c.y[i - 1]) / length;
            if (i == c.size - 1 && !c.isClosed) {
                cap(c.x[i], c.y[i], dx, dy);
                return;
            }
            int next = i == c.size - 1 ? 1 : i + 1;
            float nextLength = Contour.hypot(c.x[next] - c.x[i], c.y[next] - c.y[i]);
            float nextDx = (c.x[next] - c.x[i]) / nextLength;
            float nextDy = (c.y[next] - c.y[i]) / nextLength;
            join(c.x[i], c.y[i], dx, dy, nextDx, nextDy, Math.min(length, nextLength));
        }
    }

    private void leftOf(float x, float y, float dx, float dy) {
        outline.add(x + radius * dy, y - radius * dx);
    }

    /** Turns at a point from the direction a to b. The room is the length of the shorter line. */
    private void join(float x, float y, float ax, float ay, float bx, float by, float room) {
        float cos = ax * bx + ay * by;
        float sin = ax * by - ay * bx;
        boolean isInner = sin < 0;
        float limit = paint.getStrokeMiter();
        boolean mitres = cos > GENTLE || (paint.getStrokeJoin() == Paint.Join.MITER && limit * limit * (1 + cos) >= 2);
        if (isInner ? -2 * radius * sin < room * (1 + cos) : mitres) {
            leftOf(x, y, (ax + bx) / (1 + cos), (ay + by) / (1 + cos)); // where the two sides meet
            return;
        }
        leftOf(x, y, ax, ay);
        if (isInner) outline.add(x, y);
        else if (paint.getStrokeJoin() == Paint.Join.ROUND) round(x, y, ax, ay, Math.atan2(Math.abs(sin), cos));
        leftOf(x, y, bx, by);
    }

    private void cap(float x, float y, float dx, float dy) {
        float reach = paint.getStrokeCap() == Paint.Cap.SQUARE ? radius : 0;
        leftOf(x + reach * dx, y + reach * dy, dx, dy);
        if (paint.getStrokeCap() == Paint.Cap.ROUND) round(x, y, dx, dy, Math.PI);
        leftOf(x + reach * dx, y + reach * dy, -dx, -dy);
    }

    private void round(float x, float y, float dx, float dy, double angle) {
        int pieces = Math.clamp((long) Math.ceil(angle * Math.sqrt(radius / (8 * error))), 2, 256);
        for (int i = 1; i < pieces; i++) {
            float cos = (float) Math.cos((angle * i) / pieces);
            float sin = (float) Math.sin((angle * i) / pieces);
            leftOf(x, y, dx * cos - dy * sin, dx * sin + dy * cos);
        }
    }
}
