package android.view;

import android.graphics.PointF;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** A pointer's velocity is the slope, at its last sample, of the parabola that best fits its recent samples. */
public final class VelocityTracker {

    private static final int MOST_SAMPLES = 20;
    private static final long HORIZON_MILLIS = 100;
    /** A pointer that has sent nothing for this long has stopped. */
    private static final long PAUSE_MILLIS = 40;
    private static final int ACTIVE_POINTER = -1;

    private record Sample(long time, float x, float y) {}

    /** Both are by the pointer's id. */
    private final Map<Integer, ArrayDeque<Sample>> trails = new TreeMap<>();
    private final Map<Integer, PointF> velocities = new HashMap<>();
    private int activeId;
    private long lastTime;

    private VelocityTracker() {}

    public static VelocityTracker obtain() {
        return new VelocityTracker();
    }

    public void recycle() {
        clear();
    }

    public void clear() {
        trails.clear();
        velocities.clear();
    }

    public void addMovement(MotionEvent event) {
        if (event == null) throw new IllegalArgumentException("event must not be null");
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN, MotionEvent.ACTION_HOVER_ENTER -> trails.clear();
            case MotionEvent.ACTION_POINTER_DOWN -> trails.remove(event.getPointerId(event.getActionIndex()));
            case MotionEvent.ACTION_MOVE, MotionEvent.ACTION_HOVER_MOVE -> {
            }
            default -> {
                /* A pointer goes up where it last was, which says nothing of its speed. */
                if (event.getEventTime() - lastTime > PAUSE_MILLIS) trails.clear();
                return;
            }
        }
        if (event.findPointerIndex(activeId) < 0) activeId = event.getPointerId(0);
        for (int position = 0; position <= event.getHistorySize(); position++) {
            boolean isPast = position < event.getHistorySize();
            long time = isPast ? event.getHistoricalEventTime(position) : event.getEventTime();
            if (time - lastTime > PAUSE_MILLIS) trails.clear();
            lastTime = time;
            for (int i = 0; i < event.getPointerCount(); i++) {
                add(
                    event.getPointerId(i),
                    isPast
                        ? new Sample(time, event.getHistoricalX(i, position), event.getHistoricalY(i, position))
                        : new Sample(time, event.getX(i), event.getY(i))
                );
            }
        }
    }

    private void add(int id, Sample sample) {
        ArrayDeque<Sample> trail = trails.computeIfAbsent(id, unused -> new ArrayDeque<>());
        trail.removeIf(old -> old.time == sample.time || sample.time - old.time > HORIZON_MILLIS);
        if (trail.size() == MOST_SAMPLES) trail.removeFirst();
        trail.addLast(sample);
    }

    public void computeCurrentVelocity(int unitMillis) {
        computeCurrentVelocity(unitMillis, Float.MAX_VALUE);
    }

    public void computeCurrentVelocity(int unitMillis, float most) {
        DoubleFunction<Float> scaled = perMilli -> (float) Math.max(-most, Math.min(perMilli * unitMillis, most));
        velocities.clear();
        trails.forEach((id, trail) ->
            velocities.put(id, new PointF(scaled.apply(slope(trail, Sample::x)), scaled.apply(slope(trail, Sample::y))))
        );
    }

    /** Fits p = a t^2 + b t + c by least squares, with t = 0 at the last sample, and returns b. Two get a line. */
    private static double slope(ArrayDeque<Sample> trail, ToDoubleFunction<Sample> position) {
        if (trail.size() < 2) return 0;
        ToDoubleFunction<Sample> t = sample -> sample.time - trail.getLast().time;
        ToDoubleFunction<Sample> square = sample -> Math.pow(t.applyAsDouble(sample), 2);
        double tt = covariance(trail, t, t);
        double tp = covariance(trail, t, position);
        if (trail.size() == 2) return tp / tt;
        double ts = covariance(trail, t, square);
        double ss = covariance(trail, square, square);
        return (tp * ss - covariance(trail, square, position) * ts) / (tt * ss - ts * ts);
    }

    private static double covariance(
        Collection<Sample> samples,
        ToDoubleFunction<Sample> f,
        ToDoubleFunction<Sample> g
    ) {
        double sumF = 0;
        double sumG = 0;
        double sumBoth = 0;
        for (Sample sample : samples) {
            sumF += f.applyAsDouble(sample);
            sumG += g.applyAsDouble(sample);
            sumBoth += f.applyAsDouble(sample) * g.applyAsDouble(sample);
        }
        return sumBoth - (sumF * sumG) / samples.size();
    }

    private PointF velocityOf(int id) {
        return velocities.getOrDefault(id == ACTIVE_POINTER ? activeId : id, new PointF());
    }

    public float getXVelocity() {
        return getXVelocity(ACTIVE_POINTER);
    }

    public float getXVelocity(int id) {
        return velocityOf(id).x;
    }

    public float getYVelocity() {
        return getYVelocity(ACTIVE_POINTER);
    }

    public float getYVelocity(int id) {
        return velocityOf(id).y;
    }
}
