package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public final class FeatureGroupInfo implements Parcelable {

    public FeatureInfo[] features;

    public FeatureGroupInfo() {}

    public FeatureGroupInfo(FeatureGroupInfo other) {
        features = other.features;
    }

    private FeatureGroupInfo(Parcel in) {
        Fields.read(FeatureGroupInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(FeatureGroupInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<FeatureGroupInfo> CREATOR = new SimpleCreator<>(
        FeatureGroupInfo::new,
        FeatureGroupInfo[]::new
    );
}
