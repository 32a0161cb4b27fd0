package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.Objects;

public final class VersionedPackage implements Parcelable {

    private String packageName;
    private long longVersionCode;

    public VersionedPackage(String packageName, int versionCode) {
        this(packageName, (long) versionCode);
    }

    public VersionedPackage(String packageName, long versionCode) {
        this.packageName = packageName;
        longVersionCode = versionCode;
    }

    public String getPackageName() {
        return packageName;
    }

    public long getLongVersionCode() {
        return longVersionCode;
    }

    public int getVersionCode() {
        return (int) (longVersionCode & Integer.MAX_VALUE);
    }

    @Override
    public boolean equals(Object other) {
        return Fields.equal(VersionedPackage.class, this, other);
    }

    @Override
    public int hashCode() {
        return Objects.hash(packageName, longVersionCode);
    }

    private VersionedPackage(Parcel in) {
        Fields.read(VersionedPackage.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(VersionedPackage.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<VersionedPackage> CREATOR = new SimpleCreator<>(
        VersionedPackage::new,
        VersionedPackage[]::new
    );
}
