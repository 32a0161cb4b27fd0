package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.PatternMatcher;
import android.util.Printer;

public final class ProviderInfo extends ComponentInfo implements Parcelable {

    public static final int FLAG_SINGLE_USER = 0x40000000;

    public String authority;
    public String readPermission;
    public String writePermission;
    public boolean grantUriPermissions;
    public boolean forceUriPermissions;
    public PatternMatcher[] uriPermissionPatterns;
    public PathPermission[] pathPermissions;
    public boolean multiprocess;
    public boolean isSyncable;
    public int initOrder;
    public int flags;

    public ProviderInfo() {}

    public ProviderInfo(ProviderInfo other) {
        super(other);
        Fields.copy(ProviderInfo.class, other, this);
    }

    private ProviderInfo(Parcel in) {
        super(in);
        Fields.read(ProviderInfo.class, this, in);
    }

    public void dump(Printer out, String prefix) {
        dumpFront(out, prefix);
        Fields.dump(ProviderInfo.class, this, out, prefix);
    }

    @Override
    public String toString() {
        return "ContentProviderInfo{name=" + authority + " className=" + name + "}";
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        super.writeToParcel(out, parcelFlags);
        Fields.write(ProviderInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<ProviderInfo> CREATOR = new SimpleCreator<>(
        ProviderInfo::new,
        ProviderInfo[]::new
    );
}
