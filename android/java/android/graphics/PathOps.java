package android.graphics;

import android.internal.screen.Commands;
import java.util.ArrayList;
import java.util.List;

/**
 * Combines the areas of two paths. Their lines are cut wherever they meet, so that each piece has one answer on its
 * left and one on its right to "is this in the result?". The pieces where the two differ are the result's boundary.
 */
final class PathOps {

    /** The work grows with the square of this. */
    private static final int MOST_LINES = 8192;
    /** How far beside a piece its sides are tested. */
    private static final double BESIDE = 1e-6;
    /** Ends that are nearer than this are joined. */
    private static final double NEAR = 1e-4;

    private record Line(double x, double y, double endX, double endY) {
        double dx() {
            return endX - x;
        }

        double dy() {
            return endY - y;
        }

        Line part(double from, double to) {
            return new Line(x + from * dx(), y + from * dy(), x + to * dx(), y + to * dy());
        }

        boolean startsAt(double px, double py) {
            return Math.abs(x - px) < NEAR && Math.abs(y - py) < NEAR;
        }
    }

    private final List<Line> first;
    private final List<Line> second;
    private final int firstRule;
    private final int secondRule;
    private final Path.Op op;

    private PathOps(Path a, Path b, Path.Op op) {
        first = linesOf(a);
        second = linesOf(b);
        firstRule = a.getFillType().ordinal();
        secondRule = b.getFillType().ordinal();
        this.op = op;
    }

    /** Returns null if the paths are too intricate. */
    static Path combine(Path a, Path b, Path.Op op) {
        PathOps ops = new PathOps(a, b, op);
        if (ops.first.size() + ops.second.size() > MOST_LINES) return null;
        Path result = chain(ops.boundary());
        if (ops.combine(a.isInverseFillType(), b.isInverseFillType())) result.toggleInverseFillType();
        return result;
    }

    private static List<Line> linesOf(Path path) {
        List<Line> lines = new ArrayList<>();
        for (Contour c : Contour.of(path, 2 * Contour.FINE)) {
            c.close();
            for (int i = 1; i < c.size; i++) lines.add(new Line(c.x[i - 1], c.y[i - 1], c.x[i], c.y[i]));
        }
        return lines;
    }

    private boolean combine(boolean a, boolean b) {
        return switch (op) {
            case DIFFERENCE -> a && !b;
            case INTERSECT -> a && b;
            case UNION -> a || b;
            case XOR -> a != b;
            case REVERSE_DIFFERENCE -> b && !a;
        };
    }

    private static boolean contains(List<Line> lines, int rule, double x, double y) {
        int winding = 0;
        for (Line line : lines) {
            boolean crosses = line.y <= y != line.endY <= y;
            if (crosses && line.x + ((y - line.y) * line.dx()) / line.dy() < x) winding += line.dy() > 0 ? 1 : -1;
        }
        if ((rule & Commands.EVEN_ODD) != 0) winding &= 1;
        return (winding != 0) != ((rule & Commands.INVERSE) != 0);
    }

    private boolean isInResult(Line piece, double side) {
        double step = side / Math.hypot(piece.dx(), piece.dy());
        double x = piece.x + piece.dx() / 2 - step * piece.dy();
        double y = piece.y + piece.dy() / 2 + step * piece.dx();
        return combine(contains(first, firstRule, x, y), contains(second, secondRule, x, y));
    }

    /** Returns the fractions of a line at which others meet it, with 0 and 1, in order. */
    private static List<Double> cuts(Line line, List<Line> all) {
        List<Double> cuts = new ArrayList<>(List.of(0.0, 1.0));
        for (Line other : all) {
            double cross = line.dx() * other.dy() - line.dy() * other.dx();
            double here = ((other.x - line.x) * other.dy() - (other.y - line.y) * other.dx()) / cross;
            double there = ((other.x - line.x) * line.dy() - (other.y - line.y) * line.dx()) / cross;
            if (here > 0 && here < 1 && there > -1e-9 && there < 1 + 1e-9) cuts.add(here);
        }
        cuts.sort(null);
        return cuts;
    }

    /** Returns the pieces of the boundary, each with the result on its right. */
    private List<Line> boundary() {
        List<Line> all = new ArrayList<>(first);
        all.addAll(second);
        List<Line> pieces = new ArrayList<>();
        for (Line line : all) {
            List<Double> cuts = cuts(line, all);
            for (int i = 1; i < cuts.size(); i++) {
                Line piece = line.part(cuts.get(i - 1), cuts.get(i));
                if (piece.startsAt(piece.endX, piece.endY)) continue;
                boolean isOnRight = isInResult(piece, BESIDE);
                if (isOnRight == isInResult(piece, -BESIDE)) continue;
                if (!isOnRight) piece = piece.part(1, 0);
                if (!has(pieces, piece)) pieces.add(piece); // Both paths may have it.
            }
        }
        return pieces;
    }

    private static boolean has(List<Line> pieces, Line piece) {
        for (Line other : pieces) {
            boolean endsAlike = Math.abs(other.endX - piece.endX) + Math.abs(other.endY - piece.endY) < NEAR;
            if (endsAlike && other.startsAt(piece.x, piece.y)) return true;
        }
        return false;
    }

    /** Goes from each piece to the one that starts nearest its end, until the contour's own start is nearest. */
    private static Path chain(List<Line> pieces) {
        Path path = new Path();
        while (!pieces.isEmpty()) {
            Line start = pieces.remove(0);
            path.moveTo((float) start.x, (float) start.y);
            Line last = start;
            while (true) {
                int nearest = -1;
                double least = gap(last, start);
                for (int i = 0; i < pieces.size(); i++) {
                    if (gap(last, pieces.get(i)) >= least) continue;
                    nearest = i;
                    least = gap(last, pieces.get(i));
                }
                if (nearest < 0) break;
                last = pieces.remove(nearest);
                path.lineTo((float) last.x, (float) last.y);
            }
            path.close();
        }
        return path;
    }

    private static double gap(Line from, Line to) {
        return Math.abs(to.x - from.endX) + Math.abs(to.y - from.endY);
    }
}
