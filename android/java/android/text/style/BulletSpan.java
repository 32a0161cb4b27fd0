package android.text.style;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.Layout;
import android.text.ParcelableSpan;
import android.text.Spanned;

public class BulletSpan implements LeadingMarginSpan, ParcelableSpan {

    public static final int STANDARD_GAP_WIDTH = 2;
    private static final int STANDARD_RADIUS = 4;

    private final int gapWidth;
    private final int color;
    private final int radius;
    private final boolean hasColor;

    public BulletSpan() {
        this(STANDARD_GAP_WIDTH);
    }

    public BulletSpan(int gapWidth) {
        this(gapWidth, 0, STANDARD_RADIUS, false);
    }

    public BulletSpan(int gapWidth, int color) {
        this(gapWidth, color, STANDARD_RADIUS);
    }

    public BulletSpan(int gapWidth, int color, int radius) {
        this(gapWidth, color, radius, true);
    }

    public BulletSpan(Parcel in) {
        this(in.readInt(), in.readInt(), in.readInt(), in.readBoolean());
    }

    private BulletSpan(int gapWidth, int color, int radius, boolean hasColor) {
        this.gapWidth = gapWidth;
        this.color = color;
        this.radius = radius;
        this.hasColor = hasColor;
    }

    public int getGapWidth() {
        return gapWidth;
    }

    public int getColor() {
        return color;
    }

    public int getBulletRadius() {
        return radius;
    }

    @Override
    public int getLeadingMargin(boolean isFirst) {
        return 2 * radius + gapWidth;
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
        if (((Spanned) text).getSpanStart(this) != start) return;
        Paint fill = new Paint(paint);
        fill.setStyle(Paint.Style.FILL);
        if (hasColor) fill.setColor(color);
        canvas.drawCircle(x + direction * radius, (top + bottom) / 2f, radius, fill);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.BULLET;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(gapWidth);
        out.writeInt(color);
        out.writeInt(radius);
        out.writeBoolean(hasColor);
    }
}
