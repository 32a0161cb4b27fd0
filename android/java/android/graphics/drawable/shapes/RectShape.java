package android.graphics.drawable.shapes;

import android.graphics.Canvas;
import android.graphics.Outline;
import android.graphics.Paint;
import android.graphics.Rect;
import android.graphics.RectF;

public class RectShape extends Shape {

    private RectF box = new RectF();

    protected final RectF rect() {
        return box;
    }

    @Override
    protected void onResize(float width, float height) {
        box.set(0, 0, width, height);
    }

    @Override
    public void draw(Canvas canvas, Paint paint) {
        canvas.drawRect(box, paint);
    }

    @Override
    public void getOutline(Outline outline) {
        outline.setRect(wholePixels());
    }

    final Rect wholePixels() {
        Rect pixels = new Rect();
        box.roundOut(pixels);
        return pixels;
    }

    @Override
    public RectShape clone() throws CloneNotSupportedException {
        RectShape copy = (RectShape) super.clone();
        copy.box = new RectF(box);
        return copy;
    }
}
