package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

public class Path {

    public enum Direction {
        CW,
        CCW
    }

    /** The ordinals are masks of EVEN_ODD and INVERSE. */
    public enum FillType {
        WINDING,
        EVEN_ODD,
        INVERSE_WINDING,
        INVERSE_EVEN_ODD
    }

    public enum Op {
        DIFFERENCE,
        INTERSECT,
        UNION,
        XOR,
        REVERSE_DIFFERENCE
    }

    /** How many coordinates each verb has. */
    static final int[] COORDINATES = { 2, 2, 4, 6, 0 };

    byte[] verbs = new byte[8];
    int verbCount;
    float[] coordinates = new float[16];
    int coordinateCount;
    /** Where the coordinates of the last contour begin. */
    private int contourStart;
    private FillType fillType = FillType.WINDING;

    public Path() {}

    public Path(Path from) {
        if (from != null) set(from);
    }

    public void set(Path from) {
        verbs = from.verbs.clone();
        verbCount = from.verbCount;
        coordinates = from.coordinates.clone();
        coordinateCount = from.coordinateCount;
        contourStart = from.contourStart;
        fillType = from.fillType;
    }

    public void reset() {
        verbCount = 0;
        coordinateCount = 0;
    }

    public void rewind() {
        reset();
        fillType = FillType.WINDING;
    }

    public void incReserve(int points) {
        int needed = coordinateCount + 2 * points;
        if (needed > coordinates.length) coordinates = Arrays.copyOf(coordinates, needed + coordinateCount);
    }

    public FillType getFillType() {
        return fillType;
    }

    public void setFillType(FillType type) {
        fillType = Objects.requireNonNull(type);
    }

    public boolean isInverseFillType() {
        return (fillType.ordinal() & Commands.INVERSE) != 0;
    }

    public void toggleInverseFillType() {
        fillType = FillType.values()[fillType.ordinal() ^ Commands.INVERSE];
    }

    public boolean isEmpty() {
        return verbCount == 0;
    }

    private boolean isOpen() {
        return verbCount > 0 && verbs[verbCount - 1] != Commands.VERB_CLOSE;
    }

    private float pen(int axis) {
        if (isEmpty()) return 0;
        return coordinates[(isOpen() ? coordinateCount - 2 : contourStart) + axis];
    }

    private Path verb(int verb) {
        if (verb != Commands.VERB_MOVE && !isOpen()) moveTo(pen(0), pen(1));
        if (verbCount == verbs.length) verbs = Arrays.copyOf(verbs, 2 * verbCount);
        incReserve(3);
        verbs[verbCount++] = (byte) verb;
        if (verb == Commands.VERB_MOVE) contourStart = coordinateCount;
        return this;
    }

    private Path point(float x, float y) {
        coordinates[coordinateCount++] = x;
        coordinates[coordinateCount++] = y;
        return this;
    }

    public void moveTo(float x, float y) {
        verb(Commands.VERB_MOVE).point(x, y);
    }

    public void lineTo(float x, float y) {
        verb(Commands.VERB_LINE).point(x, y);
    }

    public void quadTo(float x1, float y1, float x2, float y2) {
        verb(Commands.VERB_QUAD).point(x1, y1).point(x2, y2);
    }

    public void cubicTo(float x1, float y1, float x2, float y2, float x3, float y3) {
        verb(Commands.VERB_CUBIC).point(x1, y1).point(x2, y2).point(x3, y3);
    }

    public void close() {
        if (isOpen()) verb(Commands.VERB_CLOSE);
    }

    public void rMoveTo(float dx, float dy) {
        moveTo(pen(0) + dx, pen(1) + dy);
    }

    public void rLineTo(float dx, float dy) {
        lineTo(pen(0) + dx, pen(1) + dy);
    }

    public void rQuadTo(float dx1, float dy1, float dx2, float dy2) {
        quadTo(pen(0) + dx1, pen(1) + dy1, pen(0) + dx2, pen(1) + dy2);
    }

    public void rCubicTo(float dx1, float dy1, float dx2, float dy2, float dx3, float dy3) {
        cubicTo(pen(0) + dx1, pen(1) + dy1, pen(0) + dx2, pen(1) + dy2, pen(0) + dx3, pen(1) + dy3);
    }

    public void setLastPoint(float x, float y) {
        if (isEmpty()) moveTo(x, y);
        coordinates[coordinateCount - 2] = x;
        coordinates[coordinateCount - 1] = y;
    }

    public void arcTo(RectF oval, float start, float sweep) {
        arcTo(oval, start, sweep, false);
    }

    public void arcTo(RectF oval, float start, float sweep, boolean moves) {
        arcTo(oval.left, oval.top, oval.right, oval.bottom, start, sweep, moves);
    }

    public void arcTo(float left, float top, float right, float bottom, float start, float sweep, boolean moves) {
        if (left <= right && top <= bottom) arc(left, top, right, bottom, start, sweep % 360, moves);
    }

    /** Makes an arc of cubic curves, each of at most a quarter turn, whose handles lie along the tangents. */
    private void arc(float left, float top, float right, float bottom, float start, float sweep, boolean moves) {
        float rx = (right - left) / 2;
        float ry = (bottom - top) / 2;
        float cx = left + rx;
        float cy = top + ry;
        float cos = sine(start + 90.0);
        float sin = sine(start);
        float x = cx + rx * cos;
        float y = cy + ry * sin;
        if (moves || isEmpty()) moveTo(x, y);
        else if (x != pen(0) || y != pen(1)) lineTo(x, y);
        int pieces = (int) Math.ceil(Math.abs(sweep) / 90);
        float handle = (float) ((Math.tan(Math.toRadians(sweep / pieces) / 4) * 4) / 3);
        for (int i = 1; i <= pieces; i++) {
            verb(Commands.VERB_CUBIC).point(cx + rx * (cos - handle * sin), cy + ry * (sin + handle * cos));
            double angle = start + ((double) sweep * i) / pieces;
            cos = sine(angle + 90);
            sin = sine(angle);
            point(cx + rx * (cos + handle * sin), cy + ry * (sin - handle * cos)).point(cx + rx * cos, cy + ry * sin);
        }
    }

    private static float sine(double degrees) {
        return degrees % 180 == 0 ? 0 : (float) Math.sin(Math.toRadians(degrees));
    }

    public void addArc(RectF oval, float start, float sweep) {
        addArc(oval.left, oval.top, oval.right, oval.bottom, start, sweep);
    }

    public void addArc(float left, float top, float right, float bottom, float start, float sweep) {
        if (left >= right || top >= bottom || sweep == 0) return;
        arc(left, top, right, bottom, start, Math.clamp(sweep, -360, 360), true);
        if (Math.abs(sweep) >= 360) close();
    }

    public void addOval(RectF oval, Direction direction) {
        addOval(oval.left, oval.top, oval.right, oval.bottom, direction);
    }

    public void addOval(float left, float top, float right, float bottom, Direction direction) {
        arc(left, top, right, bottom, 0, direction == Direction.CW ? 360 : -360, true);
        close();
    }

    public void addCircle(float x, float y, float radius, Direction direction) {
        if (radius > 0) addOval(x - radius, y - radius, x + radius, y + radius, direction);
    }

    public void addRect(RectF rect, Direction direction) {
        addRect(rect.left, rect.top, rect.right, rect.bottom, direction);
    }

    public void addRect(float left, float top, float right, float bottom, Direction direction) {
        boolean isClockwise = direction == Direction.CW;
        moveTo(left, top);
        lineTo(isClockwise ? right : left, isClockwise ? top : bottom);
        lineTo(right, bottom);
        lineTo(isClockwise ? left : right, isClockwise ? bottom : top);
        close();
    }

    public void addRoundRect(RectF rect, float rx, float ry, Direction direction) {
        addRoundRect(rect.left, rect.top, rect.right, rect.bottom, rx, ry, direction);
    }

    public void addRoundRect(
        float left,
        float top,
        float right,
        float bottom,
        float rx,
        float ry,
        Direction direction
    ) {
        addRoundRect(left, top, right, bottom, new float[] { rx, ry, rx, ry, rx, ry, rx, ry }, direction);
    }

    public void addRoundRect(RectF rect, float[] radii, Direction direction) {
        addRoundRect(rect.left, rect.top, rect.right, rect.bottom, radii, direction);
    }

    public void addRoundRect(float left, float top, float right, float bottom, float[] radii, Direction direction) {
        if (radii.length < 8) throw new ArrayIndexOutOfBoundsException("a rounded rectangle needs 8 radii");
        RectF box = new RectF(left, top, right, bottom);
        box.sort();
        // Corners that would overlap all shrink alike.
        float scale = Math.min(fit(box.width(), radii[0] + radii[2]), fit(box.width(), radii[4] + radii[6]));
        scale = Math.min(
            scale,
            Math.min(fit(box.height(), radii[1] + radii[7]), fit(box.height(), radii[3] + radii[5]))
        );
        boolean isClockwise = direction == Direction.CW;
        for (int i = 0; i < 4; i++) {
            int corner = isClockwise ? i : 3 - i; // 0 is the top left one
            boolean isRound = radii[2 * corner] > 0 && radii[2 * corner + 1] > 0;
            float width = isRound ? 2 * scale * radii[2 * corner] : 0;
            float height = isRound ? 2 * scale * radii[2 * corner + 1] : 0;
            float x = corner == 0 || corner == 3 ? box.left : box.right - width;
            float y = corner < 2 ? box.top : box.bottom - height;
            float sweep = isClockwise ? 90 : -90;
            arc(x, y, x + width, y + height, 90 * corner + (isClockwise ? 180 : 270), isRound ? sweep : 0, i == 0);
        }
        close();
    }

    private static float fit(float room, float wanted) {
        return wanted > room ? room / wanted : 1;
    }

    public void addPath(Path from) {
        int count = from.verbCount;
        int next = 0;
        for (int i = 0; i < count; i++) {
            verb(from.verbs[i]);
            for (int end = next + COORDINATES[from.verbs[i]]; next < end; next += 2) {
                point(from.coordinates[next], from.coordinates[next + 1]);
            }
        }
    }

    public void addPath(Path from, float dx, float dy) {
        Path moved = new Path();
        from.offset(dx, dy, moved);
        addPath(moved);
    }

    public void addPath(Path from, Matrix matrix) {
        Path moved = new Path();
        from.transform(matrix, moved);
        addPath(moved);
    }

    public void offset(float dx, float dy) {
        for (int i = 0; i < coordinateCount; i++) coordinates[i] += i % 2 == 0 ? dx : dy;
    }

    public void offset(float dx, float dy, Path into) {
        if (into != null) into.set(this);
        (into == null ? this : into).offset(dx, dy);
    }

    public void transform(Matrix matrix) {
        matrix.mapPoints(coordinates, 0, coordinates, 0, coordinateCount / 2);
    }

    public void transform(Matrix matrix, Path into) {
        if (into != null) into.set(this);
        (into == null ? this : into).transform(matrix);
    }

    public void computeBounds(RectF bounds, boolean exact) {
        if (isEmpty()) bounds.setEmpty();
        else bounds.set(coordinates[0], coordinates[1], coordinates[0], coordinates[1]);
        for (int i = 2; i < coordinateCount; i += 2) bounds.union(coordinates[i], coordinates[i + 1]);
    }

    public boolean isRect(RectF rect) {
        List<Contour> contours = Contour.of(this, Contour.FINE);
        if (contours.size() != 1 || !contours.get(0).isConvex()) return false;
        RectF bounds = new RectF();
        computeBounds(bounds, true);
        double area = bounds.width() * bounds.height();
        boolean fillsBounds = area > 0 && Math.abs(contours.get(0).area()) >= area * (1 - 1e-6);
        if (fillsBounds && rect != null) rect.set(bounds);
        return fillsBounds;
    }

    public boolean isConvex() {
        List<Contour> contours = Contour.of(this, Contour.FINE);
        return contours.isEmpty() || (contours.size() == 1 && contours.get(0).isConvex());
    }

    public boolean op(Path other, Op op) {
        return op(this, other, op);
    }

    public boolean op(Path first, Path second, Op op) {
        Path result = PathOps.combine(first, second, op);
        if (result != null) set(result);
        return result != null;
    }

    public float[] approximate(float error) {
        if (error < 0) throw new IllegalArgumentException("the acceptable error is negative");
        List<Contour> contours = Contour.of(this, error);
        float total = 0;
        int count = 0;
        for (Contour contour : contours) {
            total += contour.length();
            count += contour.size;
        }
        if (count < 2) return new float[] { 0, pen(0), pen(1), 1, pen(0), pen(1) };
        float[] result = new float[3 * count];
        int next = 0;
        float before = 0;
        for (Contour contour : contours) {
            for (int i = 0; i < contour.size; i++) {
                result[3 * next] = total == 0 ? next / (count - 1f) : (before + contour.distance[i]) / total;
                result[3 * next + 1] = contour.x[i];
                result[3 * next + 2] = contour.y[i];
                next++;
            }
            before += contour.length();
        }
        return result;
    }

    Buffer write(Buffer out) {
        out.put(fillType.ordinal()).put(verbCount);
        int next = 0;
        for (int i = 0; i < verbCount; i++) {
            out.put(verbs[i]);
            for (int end = next + COORDINATES[verbs[i]]; next < end; next++) out.putFloat(coordinates[next]);
        }
        return out;
    }

    /** Reads a path that the player has answered with. */
    static Path read(int[] words) {
        Path path = new Path();
        int next = 2;
        while (next < words.length) {
            int verb = words[next++];
            path.verb(verb);
            for (int end = next + COORDINATES[verb]; next < end; next += 2) {
                path.point(Float.intBitsToFloat(words[next]), Float.intBitsToFloat(words[next + 1]));
            }
        }
        return path;
    }
}
