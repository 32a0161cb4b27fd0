package android.text.style;

import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public class AbsoluteSizeSpan extends MetricAffectingSpan implements ParcelableSpan {

    private final int size;
    private final boolean isDip;

    public AbsoluteSizeSpan(int size) {
        this(size, false);
    }

    public AbsoluteSizeSpan(int size, boolean isDip) {
        this.size = size;
        this.isDip = isDip;
    }

    public AbsoluteSizeSpan(Parcel in) {
        this(in.readInt(), in.readBoolean());
    }

    public int getSize() {
        return size;
    }

    public boolean getDip() {
        return isDip;
    }

    @Override
    public void updateDrawState(TextPaint paint) {
        apply(paint);
    }

    @Override
    public void updateMeasureState(TextPaint paint) {
        apply(paint);
    }

    private void apply(TextPaint paint) {
        paint.setTextSize(isDip ? size * paint.density : size);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.ABSOLUTE_SIZE;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(size);
        out.writeBoolean(isDip);
    }
}
