package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public class PackageInfo implements Parcelable {

    public static final int INSTALL_LOCATION_AUTO = 0;
    public static final int INSTALL_LOCATION_INTERNAL_ONLY = 1;
    public static final int INSTALL_LOCATION_PREFER_EXTERNAL = 2;
    public static final int REQUESTED_PERMISSION_GRANTED = 2;
    public static final int REQUESTED_PERMISSION_NEVER_FOR_LOCATION = 0x10000;

    public String packageName;
    public String[] splitNames;
    public int versionCode;
    public String versionName;
    public int baseRevisionCode;
    public int[] splitRevisionCodes;
    public String sharedUserId;
    public int sharedUserLabel;
    public ApplicationInfo applicationInfo;
    public long firstInstallTime;
    public long lastUpdateTime;
    public int[] gids;
    public ActivityInfo[] activities;
    public ActivityInfo[] receivers;
    public ServiceInfo[] services;
    public ProviderInfo[] providers;
    public InstrumentationInfo[] instrumentation;
    public PermissionInfo[] permissions;
    public String[] requestedPermissions;
    public int[] requestedPermissionsFlags;
    public Attribution[] attributions;
    public Signature[] signatures;
    public SigningInfo signingInfo;
    public ConfigurationInfo[] configPreferences;
    public FeatureInfo[] reqFeatures;
    public FeatureGroupInfo[] featureGroups;
    public int installLocation = INSTALL_LOCATION_INTERNAL_ONLY;
    public boolean isApex;
    private int versionCodeMajor;

    public PackageInfo() {}

    public long getLongVersionCode() {
        return ((long) versionCodeMajor << 32) | Integer.toUnsignedLong(versionCode);
    }

    public void setLongVersionCode(long code) {
        versionCodeMajor = (int) (code >> 32);
        versionCode = (int) code;
    }

    @Override
    public String toString() {
        return "PackageInfo{" + Integer.toHexString(hashCode()) + " " + packageName + "}";
    }

    private PackageInfo(Parcel in) {
        Fields.read(PackageInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(PackageInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<PackageInfo> CREATOR = new SimpleCreator<>(
        PackageInfo::new,
        PackageInfo[]::new
    );
}
