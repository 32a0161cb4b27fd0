package android.graphics;

import android.internal.screen.Commands;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/** A connected part of a path, with lines in place of its curves. If it is closed, its last point is its first. */
final class Contour {

    /** An error that does not show, unless the path is much enlarged. */
    static final float FINE = 0.02f;
    private static final int MOST_PIECES = 256;

    float[] x = new float[8];
    float[] y = new float[8];
    /** How far along each point is. Neighbours always differ. */
    float[] distance = new float[8];
    int size;
    boolean isClosed;

    /** Returns all contours that have more than a move. The lines stay within an error of the curves. */
    static List<Contour> of(Path path, float error) {
        List<Contour> contours = new ArrayList<>();
        float[] c = path.coordinates;
        Contour contour = null;
        int next = 0;
        for (int i = 0; i < path.verbCount; i++) {
            int verb = path.verbs[i];
            if (verb == Commands.VERB_MOVE) contour = new Contour();
            else if (path.verbs[i - 1] == Commands.VERB_MOVE) contours.add(contour);
            switch (verb) {
                case Commands.VERB_MOVE, Commands.VERB_LINE -> contour.add(c[next], c[next + 1]);
                case Commands.VERB_CLOSE -> contour.close();
                default -> contour.addCurve(c, next - 2, Path.COORDINATES[verb] / 2, error);
            }
            next += Path.COORDINATES[verb];
        }
        return contours;
    }

    /** Returns where a level line enters and leaves closed contours, from left to right and in whole pixels. */
    static int[] edgesAt(List<Contour> contours, float level, Path.FillType rule) {
        TreeMap<Integer, Integer> turns = new TreeMap<>();
        for (Contour c : contours) {
            for (int i = 1; i < c.size; i++) {
                if (c.y[i - 1] <= level == c.y[i] <= level) continue;
                float dy = c.y[i] - c.y[i - 1];
                int x = Math.round(c.x[i - 1] + ((level - c.y[i - 1]) * (c.x[i] - c.x[i - 1])) / dy);
                turns.put(x, turns.getOrDefault(x, 0) + (dy > 0 ? 1 : -1));
            }
        }
        int counted = (rule.ordinal() & Commands.EVEN_ODD) == 0 ? -1 : 1;
        int[] edges = new int[turns.size()];
        int count = 0;
        int winding = 0;
        for (int x : turns.keySet()) {
            winding += turns.get(x);
            boolean wasInside = count % 2 == 1;
            if (wasInside != ((winding & counted) != 0)) edges[count++] = x;
        }
        return Arrays.copyOf(edges, count);
    }

    static float hypot(float dx, float dy) {
        return (float) Math.sqrt((double) dx * dx + (double) dy * dy);
    }

    void add(float px, float py) {
        float along = size == 0 ? 0 : length() + hypot(px - x[size - 1], py - y[size - 1]);
        if (size > 0 && !(along > length())) return;
        if (size == x.length) {
            x = Arrays.copyOf(x, 2 * size);
            y = Arrays.copyOf(y, 2 * size);
            distance = Arrays.copyOf(distance, 2 * size);
        }
        x[size] = px;
        y[size] = py;
        distance[size++] = along;
    }

    void close() {
        add(x[0], y[0]);
        x[size - 1] = x[0];
        y[size - 1] = y[0];
        isClosed = true;
    }

    private void addCurve(float[] c, int start, int degree, float error) {
        float bend = 0;
        for (int i = start; i < start + 2 * (degree - 1); i += 2) {
            bend = Math.max(bend, hypot(c[i] - 2 * c[i + 2] + c[i + 4], c[i + 1] - 2 * c[i + 3] + c[i + 5]));
        }
        // The error of the lines falls with the square of their number.
        int pieces = Math.clamp(
            (long) Math.ceil(Math.sqrt((bend * degree * (degree - 1)) / (8 * error))),
            1,
            MOST_PIECES
        );
        for (int i = 1; i <= pieces; i++) {
            float t = (float) i / pieces;
            add(bezier(c, start, degree, t), bezier(c, start + 1, degree, t));
        }
    }

    private static float bezier(float[] c, int i, int degree, double t) {
        double u = 1 - t;
        if (degree == 2) return (float) (u * u * c[i] + 2 * u * t * c[i + 2] + t * t * c[i + 4]);
        return (float) (u * u * u * c[i] + 3 * u * t * (u * c[i + 2] + t * c[i + 4]) + t * t * t * c[i + 6]);
    }

    float length() {
        return distance[size - 1];
    }

    /** Returns the point that ends the line which has a distance. */
    private int lineAt(float along) {
        int found = Arrays.binarySearch(distance, 0, size, along);
        return Math.clamp(found < 0 ? -found - 1 : found, 1, size - 1);
    }

    /** Returns x, y, and the unit tangent's x and y. Past an end, the contour goes straight on. */
    float[] at(float along) {
        int i = lineAt(along);
        float dx = x[i] - x[i - 1];
        float dy = y[i] - y[i - 1];
        float part = (along - distance[i - 1]) / (distance[i] - distance[i - 1]);
        float length = hypot(dx, dy);
        return new float[] { x[i - 1] + part * dx, y[i - 1] + part * dy, dx / length, dy / length };
    }

    void copyPart(float from, float to, Path into, boolean moves) {
        float[] start = at(from);
        if (moves) into.moveTo(start[0], start[1]);
        for (int i = lineAt(from); i < size && distance[i] < to; i++) into.lineTo(x[i], y[i]);
        float[] end = at(to);
        into.lineTo(end[0], end[1]);
    }

    void copyTo(Path into) {
        into.moveTo(x[0], y[0]);
        for (int i = 1; i < size; i++) into.lineTo(x[i], y[i]);
        if (isClosed) into.close();
    }

    Contour reversed() {
        Contour result = new Contour();
        for (int i = size - 1; i >= 0; i--) result.add(x[i], y[i]);
        if (isClosed) result.close();
        return result;
    }

    /** It is positive if the contour goes clockwise. */
    double area() {
        double twice = 0;
        for (int i = 0; i < size; i++) twice += (double) x[i] * y[(i + 1) % size] - (double) y[i] * x[(i + 1) % size];
        return twice / 2;
    }

    /** A convex contour turns one way only, and so by one full turn in all. */
    boolean isConvex() {
        int corners = x[0] == x[size - 1] && y[0] == y[size - 1] ? size - 1 : size;
        double turned = 0;
        for (int i = 0; i < corners; i++) {
            int j = (i + 1) % corners;
            int k = (i + 2) % corners;
            double turn = Math.atan2(y[k] - y[j], x[k] - x[j]) - Math.atan2(y[j] - y[i], x[j] - x[i]);
            turned += Math.abs(Math.IEEEremainder(turn, 2 * Math.PI));
        }
        return turned < 2 * Math.PI + 0.01;
    }
}
