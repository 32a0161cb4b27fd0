package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public class ConfigurationInfo implements Parcelable {

    public static final int GL_ES_VERSION_UNDEFINED = 0;
    public static final int INPUT_FEATURE_HARD_KEYBOARD = 1;
    public static final int INPUT_FEATURE_FIVE_WAY_NAV = 2;

    public int reqTouchScreen;
    public int reqKeyboardType;
    public int reqNavigation;
    public int reqInputFeatures;
    public int reqGlEsVersion;

    public ConfigurationInfo() {}

    public ConfigurationInfo(ConfigurationInfo other) {
        Fields.copy(ConfigurationInfo.class, other, this);
    }

    public String getGlEsVersion() {
        return (reqGlEsVersion >> 16) + "." + (reqGlEsVersion & 0xffff);
    }

    private ConfigurationInfo(Parcel in) {
        Fields.read(ConfigurationInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(ConfigurationInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<ConfigurationInfo> CREATOR = new SimpleCreator<>(
        ConfigurationInfo::new,
        ConfigurationInfo[]::new
    );
}
