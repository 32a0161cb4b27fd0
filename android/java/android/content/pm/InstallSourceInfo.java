package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

/** The app was installed as by adb: no other package had a part in it. */
public final class InstallSourceInfo implements Parcelable {

    /** Not in the API. */
    public InstallSourceInfo() {}

    public String getInitiatingPackageName() {
        return null;
    }

    public String getInstallingPackageName() {
        return null;
    }

    public String getOriginatingPackageName() {
        return null;
    }

    public SigningInfo getInitiatingPackageSigningInfo() {
        return null;
    }

    public int getPackageSource() {
        return PackageInstaller.PACKAGE_SOURCE_UNSPECIFIED;
    }

    private InstallSourceInfo(Parcel in) {
        Fields.read(InstallSourceInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(InstallSourceInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<InstallSourceInfo> CREATOR = new SimpleCreator<>(
        InstallSourceInfo::new,
        InstallSourceInfo[]::new
    );
}
