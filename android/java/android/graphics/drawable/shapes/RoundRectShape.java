package android.graphics.drawable.shapes;

import android.graphics.Canvas;
import android.graphics.Outline;
import android.graphics.Paint;
import android.graphics.Path;
import android.graphics.RectF;
import java.util.Arrays;

/** A rectangle with round corners. If it has margins, what lies within them is a hole. */
public class RoundRectShape extends RectShape {

    /** Each corner has a radius along x, and one along y. */
    private static final int RADII = 8;

    private final float[] outerRadii;
    private final RectF margins;
    private final float[] innerRadii;

    public RoundRectShape(float[] outerRadii, RectF margins, float[] innerRadii) {
        this.outerRadii = checked(outerRadii);
        this.margins = margins;
        this.innerRadii = checked(innerRadii);
    }

    private static float[] checked(float[] radii) {
        if (radii == null) return new float[RADII];
        if (radii.length < RADII) throw new ArrayIndexOutOfBoundsException(
            "Four corners need 8 radii, not " + radii.length
        );
        return radii;
    }

    private Path path() {
        Path path = new Path();
        path.addRoundRect(rect(), outerRadii, Path.Direction.CW);
        if (margins == null) return path;
        RectF hole = new RectF(margins.left, margins.top, getWidth() - margins.right, getHeight() - margins.bottom);
        if (hole.width() < getWidth() && hole.height() < getHeight()) path.addRoundRect(
            hole,
            innerRadii,
            Path.Direction.CCW
        );
        return path;
    }

    @Override
    public void draw(Canvas canvas, Paint paint) {
        canvas.drawPath(path(), paint);
    }

    @Override
    public void getOutline(Outline outline) {
        if (margins != null) return;
        boolean isEven = Arrays.equals(outerRadii, 0, RADII - 1, outerRadii, 1, RADII);
        if (isEven) outline.setRoundRect(wholePixels(), outerRadii[0]);
        else outline.setPath(path());
    }

    @Override
    public RoundRectShape clone() throws CloneNotSupportedException {
        return (RoundRectShape) super.clone();
    }
}
