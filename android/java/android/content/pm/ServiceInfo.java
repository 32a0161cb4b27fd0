package android.content.pm;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import android.util.Printer;

public class ServiceInfo extends ComponentInfo implements Parcelable {

    public static final int FOREGROUND_SERVICE_TYPE_MANIFEST = -1;
    public static final int FOREGROUND_SERVICE_TYPE_NONE = 0;
    public static final int FLAG_STOP_WITH_TASK = 0x1;
    public static final int FOREGROUND_SERVICE_TYPE_DATA_SYNC = 1;
    public static final int FLAG_ISOLATED_PROCESS = 0x2;
    public static final int FOREGROUND_SERVICE_TYPE_MEDIA_PLAYBACK = 2;
    public static final int FLAG_EXTERNAL_SERVICE = 0x4;
    public static final int FOREGROUND_SERVICE_TYPE_PHONE_CALL = 4;
    public static final int FLAG_USE_APP_ZYGOTE = 0x8;
    public static final int FOREGROUND_SERVICE_TYPE_LOCATION = 8;
    public static final int FOREGROUND_SERVICE_TYPE_CONNECTED_DEVICE = 16;
    public static final int FOREGROUND_SERVICE_TYPE_MEDIA_PROJECTION = 32;
    public static final int FOREGROUND_SERVICE_TYPE_CAMERA = 64;
    public static final int FOREGROUND_SERVICE_TYPE_MICROPHONE = 128;
    public static final int FLAG_SINGLE_USER = 0x40000000;

    public String permission;
    public int flags;
    private int foregroundServiceType;

    public ServiceInfo() {}

    /** Not in the API. */
    public ServiceInfo(int foregroundServiceType) {
        this.foregroundServiceType = foregroundServiceType;
    }

    public ServiceInfo(ServiceInfo other) {
        super(other);
        Fields.copy(ServiceInfo.class, other, this);
    }

    private ServiceInfo(Parcel in) {
        super(in);
        Fields.read(ServiceInfo.class, this, in);
    }

    public int getForegroundServiceType() {
        return foregroundServiceType;
    }

    public void dump(Printer out, String prefix) {
        dumpFront(out, prefix);
        Fields.dump(ServiceInfo.class, this, out, prefix);
    }

    @Override
    public String toString() {
        return describe("ServiceInfo", name);
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        super.writeToParcel(out, parcelFlags);
        Fields.write(ServiceInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<ServiceInfo> CREATOR = new SimpleCreator<>(
        ServiceInfo::new,
        ServiceInfo[]::new
    );
}
