package android.text.style;

import android.content.res.Configuration;
import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public class StyleSpan extends MetricAffectingSpan implements ParcelableSpan {

    private final int style;
    private final int weightAdjustment;

    public StyleSpan(int style) {
        this(style, Configuration.FONT_WEIGHT_ADJUSTMENT_UNDEFINED);
    }

    public StyleSpan(int style, int weightAdjustment) {
        this.style = style;
        this.weightAdjustment = weightAdjustment;
    }

    public StyleSpan(Parcel in) {
        this(in.readInt(), in.readInt());
    }

    public int getStyle() {
        return style;
    }

    public int getFontWeightAdjustment() {
        return weightAdjustment;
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
        Typefaces.apply(paint, paint.getTypeface(), Typefaces.styleOf(paint) | style);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.STYLE;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(style);
        out.writeInt(weightAdjustment);
    }
}
