package android.content.pm;

import android.content.Intent;
import android.graphics.drawable.Drawable;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public class LabeledIntent extends Intent {

    private String sourcePackage;
    private int labelResource;
    private CharSequence nonLocalizedLabel;
    private int iconResource;

    public LabeledIntent(Intent intent, String sourcePackage, int label, int icon) {
        super(intent);
        this.sourcePackage = sourcePackage;
        labelResource = label;
        iconResource = icon;
    }

    public LabeledIntent(Intent intent, String sourcePackage, CharSequence label, int icon) {
        this(intent, sourcePackage, 0, icon);
        nonLocalizedLabel = label;
    }

    public LabeledIntent(String sourcePackage, int label, int icon) {
        this(new Intent(), sourcePackage, label, icon);
    }

    public LabeledIntent(String sourcePackage, CharSequence label, int icon) {
        this(new Intent(), sourcePackage, label, icon);
    }

    private LabeledIntent(Parcel in) {
        readFromParcel(in);
        Fields.read(LabeledIntent.class, this, in);
    }

    public String getSourcePackage() {
        return sourcePackage;
    }

    public int getLabelResource() {
        return labelResource;
    }

    public CharSequence getNonLocalizedLabel() {
        return nonLocalizedLabel;
    }

    public int getIconResource() {
        return iconResource;
    }

    public CharSequence loadLabel(PackageManager packages) {
        if (nonLocalizedLabel != null || labelResource == 0) return nonLocalizedLabel;
        return packages.getText(sourcePackage, labelResource, null);
    }

    public Drawable loadIcon(PackageManager packages) {
        return iconResource == 0 ? null : packages.getDrawable(sourcePackage, iconResource, null);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        super.writeToParcel(out, flags);
        Fields.write(LabeledIntent.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<LabeledIntent> CREATOR = new SimpleCreator<>(
        LabeledIntent::new,
        LabeledIntent[]::new
    );
}
