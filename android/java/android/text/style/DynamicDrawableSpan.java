package android.text.style;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Rect;
import android.graphics.drawable.Drawable;

public abstract class DynamicDrawableSpan extends ReplacementSpan {

    public static final int ALIGN_BOTTOM = 0;
    public static final int ALIGN_BASELINE = 1;
    public static final int ALIGN_CENTER = 2;

    protected final int mVerticalAlignment;
    private Drawable kept;

    public DynamicDrawableSpan() {
        this(ALIGN_BOTTOM);
    }

    protected DynamicDrawableSpan(int verticalAlignment) {
        mVerticalAlignment = verticalAlignment;
    }

    public int getVerticalAlignment() {
        return mVerticalAlignment;
    }

    public abstract Drawable getDrawable();

    private Drawable drawable() {
        if (kept == null) kept = getDrawable();
        return kept;
    }

    @Override
    public int getSize(Paint paint, CharSequence text, int start, int end, Paint.FontMetricsInt metrics) {
        Rect bounds = drawable().getBounds();
        if (metrics != null) {
            metrics.top = -bounds.bottom;
            metrics.ascent = -bounds.bottom;
            metrics.descent = 0;
            metrics.bottom = 0;
        }
        return bounds.right;
    }

    @Override
    public void draw(
        Canvas canvas,
        CharSequence text,
        int start,
        int end,
        float x,
        int top,
        int baseline,
        int bottom,
        Paint paint
    ) {
        Rect bounds = drawable().getBounds();
        int y = switch (mVerticalAlignment) {
            case ALIGN_BASELINE -> bottom - bounds.bottom - paint.getFontMetricsInt().descent;
            case ALIGN_CENTER -> top + (bottom - top) / 2 - bounds.height() / 2;
            default -> bottom - bounds.bottom;
        };
        canvas.save();
        canvas.translate(x, y);
        drawable().draw(canvas);
        canvas.restore();
    }
}
