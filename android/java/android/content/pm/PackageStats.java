package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.Objects;

public class PackageStats implements Parcelable {

    public String packageName;
    public long codeSize;
    public long dataSize;
    public long cacheSize;
    public long externalCodeSize;
    public long externalDataSize;
    public long externalCacheSize;
    public long externalMediaSize;
    public long externalObbSize;

    public PackageStats(String packageName) {
        this.packageName = packageName;
    }

    public PackageStats(PackageStats other) {
        Fields.copy(PackageStats.class, other, this);
    }

    @Override
    public boolean equals(Object other) {
        return Fields.equal(PackageStats.class, this, other);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(packageName);
    }

    public PackageStats(Parcel in) {
        Fields.read(PackageStats.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(PackageStats.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<PackageStats> CREATOR = new SimpleCreator<>(
        PackageStats::new,
        PackageStats[]::new
    );
}
