package android.text.style;

import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public class ScaleXSpan extends MetricAffectingSpan implements ParcelableSpan {

    private final float proportion;

    public ScaleXSpan(float proportion) {
        this.proportion = proportion;
    }

    public ScaleXSpan(Parcel in) {
        this(in.readFloat());
    }

    public float getScaleX() {
        return proportion;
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
        paint.setTextScaleX(paint.getTextScaleX() * proportion);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.SCALE_X;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeFloat(proportion);
    }
}
