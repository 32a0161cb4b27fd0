package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public class FeatureInfo implements Parcelable {

    public static final int GL_ES_VERSION_UNDEFINED = 0;
    public static final int FLAG_REQUIRED = 0x1;

    public String name;
    public int version;
    public int reqGlEsVersion;
    public int flags;

    public FeatureInfo() {}

    public FeatureInfo(FeatureInfo other) {
        Fields.copy(FeatureInfo.class, other, this);
    }

    public String getGlEsVersion() {
        return (reqGlEsVersion >> 16) + "." + (reqGlEsVersion & 0xffff);
    }

    @Override
    public String toString() {
        return "FeatureInfo{" + (name != null ? name : "glEsVers=" + getGlEsVersion()) + "}";
    }

    private FeatureInfo(Parcel in) {
        Fields.read(FeatureInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(FeatureInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<FeatureInfo> CREATOR = new SimpleCreator<>(
        FeatureInfo::new,
        FeatureInfo[]::new
    );
}
