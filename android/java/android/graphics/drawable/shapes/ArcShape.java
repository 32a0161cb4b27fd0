package android.graphics.drawable.shapes;

import android.graphics.Canvas;
import android.graphics.Outline;
import android.graphics.Paint;

/** A wedge of an oval. */
public class ArcShape extends RectShape {

    private final float startAngle;
    private final float sweepAngle;

    public ArcShape(float startAngle, float sweepAngle) {
        this.startAngle = startAngle;
        this.sweepAngle = sweepAngle;
    }

    public final float getStartAngle() {
        return startAngle;
    }

    public final float getSweepAngle() {
        return sweepAngle;
    }

    @Override
    public void draw(Canvas canvas, Paint paint) {
        canvas.drawArc(rect(), startAngle, sweepAngle, true, paint);
    }

    /** A wedge has no outline. */
    @Override
    public void getOutline(Outline outline) {}

    @Override
    public ArcShape clone() throws CloneNotSupportedException {
        return (ArcShape) super.clone();
    }
}
