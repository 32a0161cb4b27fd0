package android.text.style;

import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public class SubscriptSpan extends MetricAffectingSpan implements ParcelableSpan {

    public SubscriptSpan() {}

    public SubscriptSpan(Parcel in) {}

    @Override
    public void updateDrawState(TextPaint paint) {
        apply(paint);
    }

    @Override
    public void updateMeasureState(TextPaint paint) {
        apply(paint);
    }

    private void apply(TextPaint paint) {
        paint.baselineShift -= (int) (paint.ascent() / 2);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.SUBSCRIPT;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {}
}
