package android.text.style;

import android.graphics.Paint;
import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public interface LineHeightSpan extends ParagraphStyle, WrapTogetherSpan {
    void chooseHeight(CharSequence text, int start, int end, int spanTop, int lineTop, Paint.FontMetricsInt metrics);

    interface WithDensity extends LineHeightSpan {
        void chooseHeight(
            CharSequence text,
            int start,
            int end,
            int spanTop,
            int lineTop,
            Paint.FontMetricsInt metrics,
            TextPaint paint
        );
    }

    class Standard implements LineHeightSpan, ParcelableSpan {

        private final int height;

        public Standard(int height) {
            this.height = height;
        }

        public Standard(Parcel in) {
            this(in.readInt());
        }

        public int getHeight() {
            return height;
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
            int natural = metrics.descent - metrics.ascent;
            if (natural <= 0) return;
            metrics.descent = Math.round((metrics.descent * (float) height) / natural);
            metrics.ascent = metrics.descent - height;
        }

        @Override
        public int getSpanTypeId() {
            return SpanKinds.LINE_HEIGHT;
        }

        @Override
        public int describeContents() {
            return 0;
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            out.writeInt(height);
        }
    }
}
