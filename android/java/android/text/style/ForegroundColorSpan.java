package android.text.style;

import android.internal.SpanKinds;
import android.os.Parcel;
import android.text.ParcelableSpan;
import android.text.TextPaint;

public class ForegroundColorSpan extends CharacterStyle implements UpdateAppearance, ParcelableSpan {

    private final int color;

    public ForegroundColorSpan(int color) {
        this.color = color;
    }

    public ForegroundColorSpan(Parcel in) {
        this(in.readInt());
    }

    public int getForegroundColor() {
        return color;
    }

    @Override
    public void updateDrawState(TextPaint paint) {
        paint.setColor(color);
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.FOREGROUND_COLOR;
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
