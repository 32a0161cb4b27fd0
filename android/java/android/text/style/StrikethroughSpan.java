package android.text.style;

import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public class StrikethroughSpan extends CharacterStyle implements UpdateAppearance, ParcelableSpan {

    public StrikethroughSpan() {}

    public StrikethroughSpan(Parcel in) {}

    @Override
    public void updateDrawState(TextPaint paint) {
        paint.setStrikeThruText(true);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.STRIKETHROUGH;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {}
}
