package android.text.style;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.Layout;
import android.text.ParcelableSpan;

public interface LeadingMarginSpan extends ParagraphStyle {
    int getLeadingMargin(boolean isFirst);
    void drawLeadingMargin(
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
    );

    interface LeadingMarginSpan2 extends LeadingMarginSpan, WrapTogetherSpan {
        int getLeadingMarginLineCount();
    }

    class Standard implements LeadingMarginSpan, ParcelableSpan {

        private final int first;
        private final int rest;

        public Standard(int every) {
            this(every, every);
        }

        public Standard(int first, int rest) {
            this.first = first;
            this.rest = rest;
        }

        public Standard(Parcel in) {
            this(in.readInt(), in.readInt());
        }

        @Override
        public int getLeadingMargin(boolean isFirst) {
            return isFirst ? first : rest;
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
        ) {}

        @Override
        public int getSpanTypeId() {
            return SpanKinds.LEADING_MARGIN;
        }

        @Override
        public int describeContents() {
            return 0;
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            out.writeInt(first);
            out.writeInt(rest);
        }
    }
}
