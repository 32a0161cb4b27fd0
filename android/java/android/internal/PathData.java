package android.internal;

import android.graphics.Matrix;
import android.graphics.Path;
import android.graphics.PointF;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the path data of SVG, as vector drawables, animators and interpolators have it. */
public final class PathData {

    private static final Pattern NUMBER = Pattern.compile("[-+]?(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?");

    private final String text;
    private final Matcher numbers;
    private final Path path = new Path();
    private int position;
    private boolean isRelative;
    private PointF pen = new PointF();
    private PointF start = pen;
    /** The last control point, which a smooth curve of the same degree mirrors. */
    private PointF control;
    private int degree;

    private PathData(String text) {
        this.text = text;
        numbers = NUMBER.matcher(text);
    }

    public static Path parse(String text) {
        PathData reader = new PathData(text);
        for (char command = '?'; reader.skipSeparators(); ) {
            char next = text.charAt(reader.position);
            if (Character.isLetter(next)) {
                command = next;
                reader.position++;
            } else if (command == 'M' || command == 'm') {
                command = command == 'M' ? 'L' : 'l';
            } else if (command == 'Z' || command == 'z') {
                throw reader.malformed();
            }
            reader.isRelative = Character.isLowerCase(command);
            reader.perform(Character.toUpperCase(command));
        }
        return reader.path;
    }

    private IllegalArgumentException malformed() {
        return new IllegalArgumentException("Bad path data at " + position + " of " + text);
    }

    /** Reports whether there is more. */
    private boolean skipSeparators() {
        while (position < text.length() && (text.charAt(position) <= ' ' || text.charAt(position) == ',')) position++;
        return position < text.length();
    }

    private float number() {
        skipSeparators();
        if (!numbers.region(position, text.length()).lookingAt()) throw malformed();
        position = numbers.end();
        return Float.parseFloat(numbers.group());
    }

    private PointF point() {
        return new PointF(number() + (isRelative ? pen.x : 0), number() + (isRelative ? pen.y : 0));
    }

    private PointF mirrored(int wanted, int previous) {
        return previous == wanted ? new PointF(2 * pen.x - control.x, 2 * pen.y - control.y) : pen;
    }

    private void perform(char command) {
        int previous = degree;
        degree = 0;
        switch (command) {
            case 'M' -> {
                pen = point();
                start = pen;
                path.moveTo(pen.x, pen.y);
            }
            case 'Z' -> {
                path.close();
                pen = start;
            }
            case 'L' -> lineTo(point());
            case 'H' -> lineTo(new PointF(number() + (isRelative ? pen.x : 0), pen.y));
            case 'V' -> lineTo(new PointF(pen.x, number() + (isRelative ? pen.y : 0)));
            case 'Q', 'T' -> {
                control = command == 'Q' ? point() : mirrored(2, previous);
                pen = point();
                path.quadTo(control.x, control.y, pen.x, pen.y);
                degree = 2;
            }
            case 'C', 'S' -> {
                PointF first = command == 'C' ? point() : mirrored(3, previous);
                control = point();
                pen = point();
                path.cubicTo(first.x, first.y, control.x, control.y, pen.x, pen.y);
                degree = 3;
            }
            case 'A' -> arcTo(Math.abs(number()), Math.abs(number()), number(), number() != 0, number() != 0, point());
            default -> throw malformed();
        }
    }

    private void lineTo(PointF to) {
        pen = to;
        path.lineTo(to.x, to.y);
    }

    /** Works where the ellipse is a circle of radius 1, and draws a cubic curve for each eighth of a turn. */
    private void arcTo(float radiusX, float radiusY, float degrees, boolean isLarge, boolean isClockwise, PointF to) {
        Matrix fromCircle = new Matrix();
        fromCircle.setScale(radiusX, radiusY);
        fromCircle.postRotate(degrees);
        Matrix toCircle = new Matrix();
        if (!fromCircle.invert(toCircle) || pen.equals(to)) {
            lineTo(to);
            return;
        }
        float[] ends = { pen.x, pen.y, to.x, to.y };
        toCircle.mapPoints(ends);
        double dx = ends[2] - ends[0];
        double dy = ends[3] - ends[1];
        double chord = Math.hypot(dx, dy);
        double radius = Math.max(1, chord / 2); // An ellipse that is too small grows until it reaches.
        double aside = (Math.sqrt(radius * radius - (chord * chord) / 4) / chord) * (isLarge == isClockwise ? -1 : 1);
        double centreX = ends[0] + dx / 2 - dy * aside;
        double centreY = ends[1] + dy / 2 + dx * aside;
        double small = 2 * Math.asin(Math.min(1, chord / 2 / radius));
        double sweep = (isLarge ? 2 * Math.PI - small : small) * (isClockwise ? 1 : -1);
        int parts = (int) Math.ceil(Math.abs(sweep) / (Math.PI / 4));
        float step = (float) (sweep / parts);
        float handle = (float) ((4 * Math.tan(step / 4)) / 3);
        float cos = (float) Math.cos(step);
        float sin = (float) Math.sin(step);
        fromCircle.preTranslate((float) centreX, (float) centreY);
        fromCircle.preScale((float) radius, (float) radius);
        fromCircle.preRotate((float) Math.toDegrees(Math.atan2(ends[1] - centreY, ends[0] - centreX)));
        for (int i = 0; i < parts; i++) {
            float[] p = { 1, handle, cos + handle * sin, sin - handle * cos, cos, sin };
            fromCircle.mapPoints(p);
            path.cubicTo(p[0], p[1], p[2], p[3], p[4], p[5]);
            fromCircle.preRotate((float) Math.toDegrees(step));
        }
        pen = to;
    }
}
