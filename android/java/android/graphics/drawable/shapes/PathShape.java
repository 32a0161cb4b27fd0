package android.graphics.drawable.shapes;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Path;

/** A path, stretched from the size that it was made for. */
public class PathShape extends Shape {

    private final float pathWidth;
    private final float pathHeight;
    private Path path;

    public PathShape(Path path, float pathWidth, float pathHeight) {
        this.path = path;
        this.pathWidth = pathWidth;
        this.pathHeight = pathHeight;
    }

    @Override
    public void draw(Canvas canvas, Paint paint) {
        int before = canvas.save();
        canvas.scale(getWidth() / pathWidth, getHeight() / pathHeight);
        canvas.drawPath(path, paint);
        canvas.restoreToCount(before);
    }

    @Override
    public PathShape clone() throws CloneNotSupportedException {
        PathShape copy = (PathShape) super.clone();
        copy.path = new Path(path);
        return copy;
    }
}
