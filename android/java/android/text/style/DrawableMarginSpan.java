package android.text.style;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.drawable.Drawable;
import android.text.Layout;
import android.text.Spanned;

public class DrawableMarginSpan implements LeadingMarginSpan, LineHeightSpan {

    private final Drawable image;
    private final int padding;

    public DrawableMarginSpan(Drawable image) {
        this(image, 0);
    }

    public DrawableMarginSpan(Drawable image, int padding) {
        this.image = image;
        this.padding = padding;
    }

    @Override
    public int getLeadingMargin(boolean isFirst) {
        return image.getIntrinsicWidth() + padding;
    }

    @Override
    public void drawLeadingMargin(
        Canvas canvas,
        Paint paint,
        int x,
        int direction,
        int top,
        int baseline,
        int bottom,
        CharSequence text,
        int start,
        int end,
        boolean isFirst,
        Layout layout
    ) {
        int y = layout.getLineTop(layout.getLineForOffset(((Spanned) text).getSpanStart(this)));
        int left = direction < 0 ? x - image.getIntrinsicWidth() : x;
        image.setBounds(left, y, left + image.getIntrinsicWidth(), y + image.getIntrinsicHeight());
        image.draw(canvas);
    }

    @Override
    public void chooseHeight(
        CharSequence text,
        int start,
        int end,
        int spanTop,
        int lineTop,
        Paint.FontMetricsInt metrics
    ) {
        if (end != ((Spanned) text).getSpanEnd(this)) return;
        int left = image.getIntrinsicHeight() - (lineTop - spanTop);
        metrics.descent = Math.max(metrics.descent, metrics.ascent + left);
        metrics.bottom = Math.max(metrics.bottom, metrics.top + left);
    }
}
