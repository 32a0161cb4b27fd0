package android.graphics;

public class PathEffect {

    /** An effect that would cut a contour into more pieces leaves it as it is. */
    static final int MOST_PIECES = 100_000;

    /** Returns the changed path. The error is how far lines may stray from curves. */
    Path apply(Path path, Paint paint, float error) {
        return path;
    }

    /** Whether the result is to be filled, whatever the paint's style. */
    boolean fills() {
        return false;
    }
}
