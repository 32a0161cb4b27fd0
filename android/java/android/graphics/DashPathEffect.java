package android.graphics;

import java.util.Arrays;

public class DashPathEffect extends PathEffect {

    private final float[] intervals;
    private final float phase;

    public DashPathEffect(float[] intervals, float phase) {
        if (intervals.length < 2) throw new ArrayIndexOutOfBoundsException("dashes need at least 2 intervals");
        this.intervals = Arrays.copyOf(intervals, intervals.length & ~1);
        this.phase = phase;
    }

    @Override
    Path apply(Path path, Paint paint, float error) {
        float period = 0;
        for (float interval : intervals) period += interval < 0 ? Float.NaN : interval;
        if (paint.getStyle() != Paint.Style.STROKE || !(period > 0)) return path;
        Path dashes = new Path();
        for (Contour contour : Contour.of(path, error)) {
            if (contour.length() / period > MOST_PIECES) return path;
            double along = -(((phase % period) + period) % period);
            for (int i = 0; contour.size > 1 && along < contour.length(); i = (i + 1) % intervals.length) {
                double end = along + intervals[i];
                if (i % 2 == 0 && (end > 0 || along == 0)) {
                    contour.copyPart((float) Math.max(along, 0), (float) Math.min(end, contour.length()), dashes, true);
                }
                along = end;
            }
        }
        return dashes;
    }
}
