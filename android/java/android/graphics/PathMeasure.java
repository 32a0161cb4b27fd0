package android.graphics;

import java.util.ArrayDeque;

public class PathMeasure {

    public static final int POSITION_MATRIX_FLAG = 1;
    public static final int TANGENT_MATRIX_FLAG = 2;

    /** The contours that have a length, from the current one on. */
    private final ArrayDeque<Contour> contours = new ArrayDeque<>();

    public PathMeasure() {}

    public PathMeasure(Path path, boolean closes) {
        setPath(path, closes);
    }

    public void setPath(Path path, boolean closes) {
        contours.clear();
        if (path == null) return;
        RectF bounds = new RectF();
        path.computeBounds(bounds, true);
        float error = Math.min(Contour.FINE, (bounds.width() + bounds.height()) / 1e5f); // Icons are tiny, then scaled.
        for (Contour contour : Contour.of(path, error)) {
            if (closes) contour.close();
            if (contour.size > 1) contours.add(contour);
        }
    }

    public float getLength() {
        return contours.isEmpty() ? 0 : contours.peek().length();
    }

    public boolean isClosed() {
        return !contours.isEmpty() && contours.peek().isClosed;
    }

    public boolean nextContour() {
        contours.poll();
        return !contours.isEmpty();
    }

    public boolean getPosTan(float distance, float[] position, float[] tangent) {
        if ((position != null && position.length < 2) || (tangent != null && tangent.length < 2)) {
            throw new ArrayIndexOutOfBoundsException("a point needs room for 2 values");
        }
        if (contours.isEmpty()) return false;
        float[] at = contours.peek().at(Math.clamp(distance, 0, getLength()));
        if (position != null) System.arraycopy(at, 0, position, 0, 2);
        if (tangent != null) System.arraycopy(at, 2, tangent, 0, 2);
        return true;
    }

    public boolean getMatrix(float distance, Matrix matrix, int flags) {
        float[] position = new float[2];
        float[] tangent = new float[2];
        if (!getPosTan(distance, position, tangent)) return false;
        matrix.reset();
        if ((flags & TANGENT_MATRIX_FLAG) != 0) matrix.setSinCos(tangent[1], tangent[0]);
        if ((flags & POSITION_MATRIX_FLAG) != 0) matrix.postTranslate(position[0], position[1]);
        return true;
    }

    public boolean getSegment(float start, float stop, Path into, boolean moves) {
        float from = Math.max(start, 0);
        float to = Math.min(stop, getLength());
        if (!(from < to)) return false;
        contours.peek().copyPart(from, to, into, moves);
        return true;
    }
}
