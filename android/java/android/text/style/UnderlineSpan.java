package android.text.style;

import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public class UnderlineSpan extends CharacterStyle implements UpdateAppearance, ParcelableSpan {

    public UnderlineSpan() {}

    public UnderlineSpan(Parcel in) {}

    @Override
    public void updateDrawState(TextPaint paint) {
        paint.setUnderlineText(true);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.UNDERLINE;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {}
}
