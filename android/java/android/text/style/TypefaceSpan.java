package android.text.style;

import android.graphics.Typeface;
import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public class TypefaceSpan extends MetricAffectingSpan implements ParcelableSpan {

    private final String family;
    private Typeface typeface;

    public TypefaceSpan(String family) {
        this.family = family;
    }

    public TypefaceSpan(Typeface typeface) {
        family = null;
        this.typeface = typeface;
    }

    public TypefaceSpan(Parcel in) {
        this(in.readString());
    }

    public String getFamily() {
        return family;
    }

    public Typeface getTypeface() {
        return typeface;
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
        if (typeface != null) paint.setTypeface(typeface);
        if (family != null) Typefaces.apply(paint, Typeface.create(family, Typeface.NORMAL), Typefaces.styleOf(paint));
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.TYPEFACE;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeString(family);
    }
}
