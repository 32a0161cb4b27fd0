package android.graphics;

public final class Outline {

    private static final float NO_RADIUS = Float.NEGATIVE_INFINITY;

    final Path path = new Path();
    private final Rect rect = new Rect();
    private float radius = NO_RADIUS;
    private float alpha;

    public Outline() {}

    public Outline(Outline from) {
        set(from);
    }

    public void set(Outline from) {
        path.set(from.path);
        rect.set(from.rect);
        radius = from.radius;
        alpha = from.alpha;
    }

    public void setEmpty() {
        path.rewind();
        radius = NO_RADIUS;
    }

    public boolean isEmpty() {
        return path.isEmpty();
    }

    public boolean canClip() {
        return true;
    }

    public float getAlpha() {
        return alpha;
    }

    public void setAlpha(float value) {
        alpha = value;
    }

    public float getRadius() {
        return radius;
    }

    public boolean getRect(Rect into) {
        if (radius != NO_RADIUS) into.set(rect);
        return radius != NO_RADIUS;
    }

    public void setRoundRect(int left, int top, int right, int bottom, float radius) {
        setEmpty();
        if (left >= right || top >= bottom) return;
        rect.set(left, top, right, bottom);
        this.radius = radius;
        path.addRoundRect(left, top, right, bottom, radius, radius, Path.Direction.CW);
    }

    public void setRoundRect(Rect box, float radius) {
        setRoundRect(box.left, box.top, box.right, box.bottom, radius);
    }

    public void setRect(int left, int top, int right, int bottom) {
        setRoundRect(left, top, right, bottom, 0);
    }

    public void setRect(Rect box) {
        setRoundRect(box, 0);
    }

    public void setOval(int left, int top, int right, int bottom) {
        setEmpty();
        if (right - left == bottom - top) setRoundRect(left, top, right, bottom, (right - left) / 2f);
        else if (left < right && top < bottom) path.addOval(left, top, right, bottom, Path.Direction.CW);
    }

    public void setOval(Rect box) {
        setOval(box.left, box.top, box.right, box.bottom);
    }

    public void setPath(Path shape) {
        setEmpty();
        path.set(shape);
    }

    public void setConvexPath(Path shape) {
        setPath(shape);
    }

    public void offset(int dx, int dy) {
        rect.offset(dx, dy);
        path.offset(dx, dy);
    }
}
