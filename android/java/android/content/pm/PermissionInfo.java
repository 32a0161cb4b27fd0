package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public class PermissionInfo extends PackageItemInfo implements Parcelable {

    public static final int PROTECTION_NORMAL = 0;
    public static final int FLAG_COSTS_MONEY = 0x1;
    public static final int PROTECTION_DANGEROUS = 1;
    public static final int PROTECTION_SIGNATURE = 2;
    public static final int PROTECTION_SIGNATURE_OR_SYSTEM = 3;
    public static final int FLAG_HARD_RESTRICTED = 0x4;
    public static final int PROTECTION_INTERNAL = 4;
    public static final int FLAG_SOFT_RESTRICTED = 0x8;
    public static final int PROTECTION_MASK_BASE = 0xf;
    public static final int FLAG_IMMUTABLY_RESTRICTED = 0x10;
    public static final int PROTECTION_FLAG_PRIVILEGED = 0x10;
    public static final int PROTECTION_FLAG_SYSTEM = 0x10;
    public static final int PROTECTION_FLAG_DEVELOPMENT = 0x20;
    public static final int PROTECTION_FLAG_APPOP = 0x40;
    public static final int PROTECTION_FLAG_PRE23 = 0x80;
    public static final int PROTECTION_FLAG_INSTALLER = 0x100;
    public static final int PROTECTION_FLAG_VERIFIER = 0x200;
    public static final int PROTECTION_FLAG_PREINSTALLED = 0x400;
    public static final int PROTECTION_FLAG_SETUP = 0x800;
    public static final int PROTECTION_FLAG_INSTANT = 0x1000;
    public static final int PROTECTION_FLAG_RUNTIME_ONLY = 0x2000;
    public static final int PROTECTION_MASK_FLAGS = 0xfff0;
    public static final int FLAG_INSTALLED = 0x40000000;

    public int protectionLevel;
    public int flags;
    public String group;
    public int descriptionRes;
    public CharSequence nonLocalizedDescription;

    public PermissionInfo() {}

    public PermissionInfo(PermissionInfo other) {
        super(other);
        Fields.copy(PermissionInfo.class, other, this);
    }

    private PermissionInfo(Parcel in) {
        super(in);
        Fields.read(PermissionInfo.class, this, in);
    }

    public int getProtection() {
        return protectionLevel & PROTECTION_MASK_BASE;
    }

    public int getProtectionFlags() {
        return protectionLevel & ~PROTECTION_MASK_BASE;
    }

    public CharSequence loadDescription(PackageManager packages) {
        if (nonLocalizedDescription != null || descriptionRes == 0) return nonLocalizedDescription;
        return packages.getText(packageName, descriptionRes, null);
    }

    @Override
    public String toString() {
        return describe("PermissionInfo", name);
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        super.writeToParcel(out, parcelFlags);
        Fields.write(PermissionInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<PermissionInfo> CREATOR = new SimpleCreator<>(
        PermissionInfo::new,
        PermissionInfo[]::new
    );
}
