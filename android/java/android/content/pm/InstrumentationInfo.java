package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public class InstrumentationInfo extends PackageItemInfo implements Parcelable {

    public String targetPackage;
    public String targetProcesses;
    public String sourceDir;
    public String publicSourceDir;
    public String[] splitNames;
    public String[] splitSourceDirs;
    public String[] splitPublicSourceDirs;
    public String dataDir;
    public boolean handleProfiling;
    public boolean functionalTest;

    public InstrumentationInfo() {}

    public InstrumentationInfo(InstrumentationInfo other) {
        super(other);
        Fields.copy(InstrumentationInfo.class, other, this);
    }

    private InstrumentationInfo(Parcel in) {
        super(in);
        Fields.read(InstrumentationInfo.class, this, in);
    }

    @Override
    public String toString() {
        return describe("InstrumentationInfo", packageName);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        super.writeToParcel(out, flags);
        Fields.write(InstrumentationInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<InstrumentationInfo> CREATOR = new SimpleCreator<>(
        InstrumentationInfo::new,
        InstrumentationInfo[]::new
    );
}
