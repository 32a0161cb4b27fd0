package android.text.style;

import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.Layout;
import android.text.ParcelableSpan;

public interface AlignmentSpan extends ParagraphStyle {
    Layout.Alignment getAlignment();

    class Standard implements AlignmentSpan, ParcelableSpan {

        private final Layout.Alignment alignment;

        public Standard(Layout.Alignment alignment) {
            this.alignment = alignment;
        }

        public Standard(Parcel in) {
            this(Layout.Alignment.valueOf(in.readString()));
        }

        public Layout.Alignment getAlignment() {
            return alignment;
        }

        @Override
        public int getSpanTypeId() {
            return SpanKinds.ALIGNMENT;
        }

        @Override
        public int describeContents() {
            return 0;
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            out.writeString(alignment.name());
        }
    }
}
