package android.view.inputmethod;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;

public class ExtractedTextRequest implements Parcelable {

    public static final Creator<ExtractedTextRequest> CREATOR = new SimpleCreator<>(
        ExtractedTextRequest::new,
        ExtractedTextRequest[]::new
    );

    public int token;
    public int flags;
    public int hintMaxLines;
    public int hintMaxChars;

    public ExtractedTextRequest() {}

    private ExtractedTextRequest(Parcel in) {
        token = in.readInt();
        flags = in.readInt();
        hintMaxLines = in.readInt();
        hintMaxChars = in.readInt();
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        out.writeInt(token);
        out.writeInt(flags);
        out.writeInt(hintMaxLines);
        out.writeInt(hintMaxChars);
    }
}
