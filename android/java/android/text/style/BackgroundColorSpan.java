package android.text.style;

import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public class BackgroundColorSpan extends CharacterStyle implements UpdateAppearance, ParcelableSpan {

    private final int color;

    public BackgroundColorSpan(int color) {
        this.color = color;
    }

    public BackgroundColorSpan(Parcel in) {
        this(in.readInt());
    }

    public int getBackgroundColor() {
        return color;
    }

    @Override
    public void updateDrawState(TextPaint paint) {
        paint.bgColor = color;
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.BACKGROUND_COLOR;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(color);
    }
}
