package android.view.inputmethod;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.TextUtils;

public class ExtractedText implements Parcelable {

    public static final Creator<ExtractedText> CREATOR = new SimpleCreator<>(ExtractedText::new, ExtractedText[]::new);

    public CharSequence text;
    public CharSequence hint;
    public int startOffset;
    public int partialStartOffset;
    public int partialEndOffset;
    public int selectionStart;
    public int selectionEnd;
    public int flags;

    public ExtractedText() {}

    private ExtractedText(Parcel in) {
        text = TextUtils.CHAR_SEQUENCE_CREATOR.createFromParcel(in);
        hint = TextUtils.CHAR_SEQUENCE_CREATOR.createFromParcel(in);
        startOffset = in.readInt();
        partialStartOffset = in.readInt();
        partialEndOffset = in.readInt();
        selectionStart = in.readInt();
        selectionEnd = in.readInt();
        flags = in.readInt();
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        TextUtils.writeToParcel(text, out, parcelFlags);
        TextUtils.writeToParcel(hint, out, parcelFlags);
        out.writeInt(startOffset);
        out.writeInt(partialStartOffset);
        out.writeInt(partialEndOffset);
        out.writeInt(selectionStart);
        out.writeInt(selectionEnd);
        out.writeInt(flags);
    }
}
