package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public class PermissionGroupInfo extends PackageItemInfo implements Parcelable {

    public static final int FLAG_PERSONAL_INFO = 0x1;

    public int flags;
    public int priority;
    public int descriptionRes;
    public CharSequence nonLocalizedDescription;

    public PermissionGroupInfo() {}

    public PermissionGroupInfo(PermissionGroupInfo other) {
        super(other);
        Fields.copy(PermissionGroupInfo.class, other, this);
    }

    private PermissionGroupInfo(Parcel in) {
        super(in);
        Fields.read(PermissionGroupInfo.class, this, in);
    }

    public CharSequence loadDescription(PackageManager packages) {
        if (nonLocalizedDescription != null || descriptionRes == 0) return nonLocalizedDescription;
        return packages.getText(packageName, descriptionRes, null);
    }

    @Override
    public String toString() {
        return describe("PermissionGroupInfo", name);
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        super.writeToParcel(out, parcelFlags);
        Fields.write(PermissionGroupInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<PermissionGroupInfo> CREATOR = new SimpleCreator<>(
        PermissionGroupInfo::new,
        PermissionGroupInfo[]::new
    );
}
