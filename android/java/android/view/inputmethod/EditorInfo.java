package android.view.inputmethod;

import android.internal.SimpleCreator;
import android.os.Bundle;
import android.os.LocaleList;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.InputType;
import android.text.TextUtils;
import android.util.Printer;
import java.util.Arrays;

/** Describes a text field to an input method. The text round the cursor is absent. */
public class EditorInfo implements InputType, Parcelable {

    public static final Creator<EditorInfo> CREATOR = new SimpleCreator<>(EditorInfo::new, EditorInfo[]::new);

    public int inputType;
    public int imeOptions;
    public int actionId;
    public int fieldId;
    public int initialCapsMode;
    public int initialSelStart = -1;
    public int initialSelEnd = -1;
    public String privateImeOptions;
    public String packageName;
    public String fieldName;
    public CharSequence actionLabel;
    public CharSequence hintText;
    public CharSequence label;
    public Bundle extras;
    public String[] contentMimeTypes;
    public LocaleList hintLocales;

    public EditorInfo() {}

    private EditorInfo(Parcel in) {
        inputType = in.readInt();
        imeOptions = in.readInt();
        actionId = in.readInt();
        fieldId = in.readInt();
        initialCapsMode = in.readInt();
        initialSelStart = in.readInt();
        initialSelEnd = in.readInt();
        privateImeOptions = in.readString();
        packageName = in.readString();
        fieldName = in.readString();
        actionLabel = TextUtils.CHAR_SEQUENCE_CREATOR.createFromParcel(in);
        hintText = TextUtils.CHAR_SEQUENCE_CREATOR.createFromParcel(in);
        label = TextUtils.CHAR_SEQUENCE_CREATOR.createFromParcel(in);
        extras = in.readBundle();
        contentMimeTypes = in.createStringArray();
        hintLocales = in.readTypedObject(LocaleList.CREATOR);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        out.writeInt(inputType);
        out.writeInt(imeOptions);
        out.writeInt(actionId);
        out.writeInt(fieldId);
        out.writeInt(initialCapsMode);
        out.writeInt(initialSelStart);
        out.writeInt(initialSelEnd);
        out.writeString(privateImeOptions);
        out.writeString(packageName);
        out.writeString(fieldName);
        TextUtils.writeToParcel(actionLabel, out, parcelFlags);
        TextUtils.writeToParcel(hintText, out, parcelFlags);
        TextUtils.writeToParcel(label, out, parcelFlags);
        out.writeBundle(extras);
        out.writeStringArray(contentMimeTypes);
        out.writeTypedObject(hintLocales, parcelFlags);
    }

    public void dump(Printer out, String prefix) {
        out.println(
            prefix +
                "inputType=0x%x imeOptions=0x%x privateImeOptions=%s".formatted(
                    inputType,
                    imeOptions,
                    privateImeOptions
                )
        );
        out.println(prefix + "actionLabel=" + actionLabel + " actionId=" + actionId);
        out.println(prefix + "initialSelStart=" + initialSelStart + " initialSelEnd=" + initialSelEnd);
        out.println(prefix + "hintText=" + hintText + " label=" + label + " hintLocales=" + hintLocales);
        out.println(prefix + "packageName=" + packageName + " fieldId=" + fieldId + " fieldName=" + fieldName);
        out.println(prefix + "extras=" + extras + " contentMimeTypes=" + Arrays.toString(contentMimeTypes));
    }
}
