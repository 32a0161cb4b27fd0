package android.text;

import android.internal.SpanKinds;
import android.os.Parcel;

public class Annotation implements ParcelableSpan {

    private final String key;
    private final String value;

    public Annotation(String key, String value) {
        this.key = key;
        this.value = value;
    }

    public Annotation(Parcel in) {
        this(in.readString(), in.readString());
    }

    public String getKey() {
        return key;
    }

    public String getValue() {
        return value;
    }

    @Override
    public int getSpanTypeId() {
        return SpanKinds.ANNOTATION;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeString(key);
        out.writeString(value);
    }
}
