package android.text.style;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.Layout;
import android.text.ParcelableSpan;

public class QuoteSpan implements LeadingMarginSpan, ParcelableSpan {

    private final int color;
    private final int stripeWidth;
    private final int gapWidth;

    public static final int STANDARD_GAP_WIDTH_PX = 2;
    public static final int STANDARD_STRIPE_WIDTH_PX = 2;
    public static final int STANDARD_COLOR = 0xff0000ff;

    public QuoteSpan() {
        this(STANDARD_COLOR);
    }

    public QuoteSpan(int color) {
        this(color, STANDARD_STRIPE_WIDTH_PX, STANDARD_GAP_WIDTH_PX);
    }

    public QuoteSpan(int color, int stripeWidth, int gapWidth) {
        this.color = color;
        this.stripeWidth = stripeWidth;
        this.gapWidth = gapWidth;
    }

    public QuoteSpan(Parcel in) {
        this(in.readInt(), in.readInt(), in.readInt());
    }

    public int getColor() {
        return color;
    }

    public int getStripeWidth() {
        return stripeWidth;
    }

    public int getGapWidth() {
        return gapWidth;
    }

    @Override
    public int getLeadingMargin(boolean isFirst) {
        return stripeWidth + gapWidth;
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
        Paint fill = new Paint(paint);
        fill.setStyle(Paint.Style.FILL);
        fill.setColor(color);
        canvas.drawRect(x, top, x + direction * stripeWidth, bottom, fill);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.QUOTE;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(color);
        out.writeInt(stripeWidth);
        out.writeInt(gapWidth);
    }
}
