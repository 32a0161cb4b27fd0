package android.view.inputmethod;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;

public final class CompletionInfo implements Parcelable {

    public static final Creator<CompletionInfo> CREATOR = new SimpleCreator<>(
        CompletionInfo::new,
        CompletionInfo[]::new
    );

    private final long id;
    private final int position;
    private final CharSequence text;
    private final CharSequence label;

    public CompletionInfo(long id, int position, CharSequence text) {
        this(id, position, text, null);
    }

    public CompletionInfo(long id, int position, CharSequence text, CharSequence label) {
        this.id = id;
        this.position = position;
        this.text = text;
        this.label = label;
    }

    private CompletionInfo(Parcel in) {
        this(in.readLong(), in.readInt(), (CharSequence) in.readValue(null), (CharSequence) in.readValue(null));
    }

    public long getId() {
        return id;
    }

    public int getPosition() {
        return position;
    }

    public CharSequence getText() {
        return text;
    }

    public CharSequence getLabel() {
        return label;
    }

    @Override
    public String toString() {
        return "CompletionInfo{#" + position + " \"" + text + "\" id=" + id + " label=" + label + "}";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeLong(id);
        out.writeInt(position);
        out.writeValue(text);
        out.writeValue(label);
    }
}
