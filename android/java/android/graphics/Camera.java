package android.graphics;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Turns and moves a flat picture in space, and gives the matrix that shows it in perspective. Within this class x runs
 * to the right, y down and z away from the viewer. In the API, y runs up.
 */
public class Camera {

    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int ORIGIN = 3;
    /** The camera's place is given in inches. */
    private static final int PIXELS_PER_INCH = 72;

    private final Deque<double[][]> saved = new ArrayDeque<>();
    /** The picture's three axes, and its origin. */
    private double[][] pose = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 }, { 0, 0, 0 } };
    private float[] location = { 0, 0, -8 };

    public void save() {
        saved.push(
            Arrays.stream(pose)
                .map(double[]::clone)
                .toArray(double[][]::new)
        );
    }

    public void restore() {
        if (!saved.isEmpty()) pose = saved.pop();
    }

    public void translate(float x, float y, float z) {
        for (int i = X; i <= Z; i++) pose[ORIGIN][i] += x * pose[X][i] - y * pose[Y][i] + z * pose[Z][i];
    }

    /** Turns one axis towards another. */
    private void turn(int axis, int towards, float degrees) {
        double sine = exact(Math.sin(Math.toRadians(degrees)));
        double cosine = exact(Math.cos(Math.toRadians(degrees)));
        for (int i = X; i <= Z; i++) {
            double before = pose[axis][i];
            pose[axis][i] = cosine * before + sine * pose[towards][i];
            pose[towards][i] = cosine * pose[towards][i] - sine * before;
        }
    }

    /** Drops the error that would keep a right angle from being right, and the sign of a zero. */
    private static double exact(double value) {
        return Math.abs(value) < 1e-12 ? 0 : value;
    }

    public void rotateX(float degrees) {
        turn(Z, Y, degrees);
    }

    public void rotateY(float degrees) {
        turn(X, Z, degrees);
    }

    public void rotateZ(float degrees) {
        turn(Y, X, degrees);
    }

    public void rotate(float x, float y, float z) {
        rotateX(x);
        rotateY(y);
        rotateZ(z);
    }

    public float getLocationX() {
        return location[X];
    }

    public float getLocationY() {
        return location[Y];
    }

    public float getLocationZ() {
        return location[Z];
    }

    public void setLocation(float x, float y, float z) {
        location = new float[] { x, y, z };
    }

    /** A point is scaled by the camera's distance from the screen, over its distance from the point. */
    public void getMatrix(Matrix into) {
        double distance = -location[Z] * PIXELS_PER_INCH;
        double[] origin = {
            pose[ORIGIN][X] - location[X] * PIXELS_PER_INCH,
            pose[ORIGIN][Y] + location[Y] * PIXELS_PER_INCH,
            pose[ORIGIN][Z] + distance
        };
        double[][] columns = { pose[X], pose[Y], origin };
        float[] values = new float[9];
        for (int row = X; row <= Z; row++) {
            double scale = (row == Z ? 1 : distance) / origin[Z];
            for (int column = 0; column < 3; column++) values[3 * row + column] = (float) exact(
                columns[column][row] * scale
            );
        }
        into.setValues(values);
    }

    public void applyToCanvas(Canvas canvas) {
        Matrix matrix = new Matrix();
        getMatrix(matrix);
        canvas.concat(matrix);
    }
}
