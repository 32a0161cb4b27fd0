package android.text.style;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;

public interface LineBackgroundSpan extends ParagraphStyle {
    void drawBackground(
        Canvas canvas,
        Paint paint,
        int left,
        int right,
        int top,
        int baseline,
        int bottom,
        CharSequence text,
        int start,
        int end,
        int line
    );

    class Standard implements LineBackgroundSpan, ParcelableSpan {

        private final int color;

        public Standard(int color) {
            this.color = color;
        }

        public Standard(Parcel in) {
            this(in.readInt());
        }

        public final int getColor() {
            return color;
        }

        @Override
        public void drawBackground(
            Canvas canvas,
            Paint paint,
            int left,
            int right,
            int top,
            int baseline,
            int bottom,
            CharSequence text,
            int start,
            int end,
            int line
        ) {
            Paint fill = new Paint(paint);
            fill.setColor(color);
            canvas.drawRect(left, top, right, bottom, fill);
        }

        @Override
        public int getSpanTypeId() {
            return SpanKinds.LINE_BACKGROUND;
        }

        @Override
        public int describeContents() {
            return 0;
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            out.writeInt(color);
        }
    }
}
