package android.content;

import android.internal.SimpleCreator;
import android.net.Uri;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.Objects;

public class ContentProviderResult implements Parcelable {

    public final Uri uri;
    public final Integer count;
    public final Bundle extras;
    public final Throwable exception;

    public ContentProviderResult(Uri uri) {
        this(Objects.requireNonNull(uri), null, null, null);
    }

    public ContentProviderResult(int count) {
        this(null, count, null, null);
    }

    public ContentProviderResult(Bundle extras) {
        this(null, null, Objects.requireNonNull(extras), null);
    }

    public ContentProviderResult(Throwable exception) {
        this(null, null, null, exception);
    }

    public ContentProviderResult(Parcel in) {
        this(
            (Uri) in.readValue(null),
            (Integer) in.readValue(null),
            (Bundle) in.readValue(null),
            (Throwable) in.readValue(null)
        );
    }

    ContentProviderResult(Uri uri, Integer count, Bundle extras, Throwable exception) {
        this.uri = uri;
        this.count = count;
        this.extras = extras;
        this.exception = exception;
    }

    @Override
    public String toString() {
        return (
            "ContentProviderResult(uri=" +
            uri +
            " count=" +
            count +
            " extras=" +
            extras +
            " exception=" +
            exception +
            ")"
        );
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        for (Object part : new Object[] { uri, count, extras, exception }) out.writeValue(part);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<ContentProviderResult> CREATOR = new SimpleCreator<>(
        ContentProviderResult::new,
        ContentProviderResult[]::new
    );
}
