package android.graphics.drawable.shapes;

import android.graphics.Canvas;
import android.graphics.Outline;
import android.graphics.Paint;

/** Something that can be drawn at any size, with its top left corner at the origin. */
public abstract class Shape implements Cloneable {

    private float width;
    private float height;

    public abstract void draw(Canvas canvas, Paint paint);

    public final float getWidth() {
        return width;
    }

    public final float getHeight() {
        return height;
    }

    public final void resize(float toWidth, float toHeight) {
        float newWidth = Math.max(0, toWidth);
        float newHeight = Math.max(0, toHeight);
        if (newWidth == width && newHeight == height) return;
        width = newWidth;
        height = newHeight;
        onResize(width, height);
    }

    protected void onResize(float width, float height) {}

    public boolean hasAlpha() {
        return true;
    }

    public void getOutline(Outline outline) {}

    @Override
    public Shape clone() throws CloneNotSupportedException {
        return (Shape) super.clone();
    }
}
