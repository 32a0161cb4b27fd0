package android.view.inputmethod;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;

public final class CorrectionInfo implements Parcelable {

    public static final Creator<CorrectionInfo> CREATOR = new SimpleCreator<>(
        CorrectionInfo::new,
        CorrectionInfo[]::new
    );

    private final int offset;
    private final CharSequence oldText;
    private final CharSequence newText;

    public CorrectionInfo(int offset, CharSequence oldText, CharSequence newText) {
        this.offset = offset;
        this.oldText = oldText;
        this.newText = newText;
    }

    private CorrectionInfo(Parcel in) {
        this(in.readInt(), (CharSequence) in.readValue(null), (CharSequence) in.readValue(null));
    }

    public int getOffset() {
        return offset;
    }

    public CharSequence getOldText() {
        return oldText;
    }

    public CharSequence getNewText() {
        return newText;
    }

    @Override
    public String toString() {
        return "CorrectionInfo{#" + offset + " \"" + oldText + "\" -> \"" + newText + "\"}";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(offset);
        out.writeValue(oldText);
        out.writeValue(newText);
    }
}
