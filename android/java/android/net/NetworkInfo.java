package android.net;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

public class NetworkInfo implements Parcelable {

    public enum State {
        CONNECTING,
        CONNECTED,
        SUSPENDED,
        DISCONNECTING,
        DISCONNECTED,
        UNKNOWN
    }

    public enum DetailedState {
        IDLE,
        SCANNING,
        CONNECTING,
        AUTHENTICATING,
        OBTAINING_IPADDR,
        CONNECTED,
        SUSPENDED,
        DISCONNECTING,
        DISCONNECTED,
        FAILED,
        BLOCKED,
        VERIFYING_POOR_LINK,
        CAPTIVE_PORTAL_CHECK
    }

    private int type;
    private int subtype;
    private String typeName;
    private String subtypeName;
    private DetailedState detailedState = DetailedState.IDLE;
    private String reason;
    private String extraInfo;

    public NetworkInfo(int type, int subtype, String typeName, String subtypeName) {
        this.type = type;
        this.subtype = subtype;
        this.typeName = typeName;
        this.subtypeName = subtypeName;
    }

    public int getType() {
        return type;
    }

    public int getSubtype() {
        return subtype;
    }

    public String getTypeName() {
        return typeName;
    }

    public String getSubtypeName() {
        return subtypeName;
    }

    public DetailedState getDetailedState() {
        return detailedState;
    }

    public String getReason() {
        return reason;
    }

    public String getExtraInfo() {
        return extraInfo;
    }

    public void setDetailedState(DetailedState state, String reason, String extraInfo) {
        detailedState = state;
        this.reason = reason;
        this.extraInfo = extraInfo;
    }

    public State getState() {
        return switch (detailedState) {
            case IDLE, SCANNING, DISCONNECTED, FAILED, BLOCKED -> State.DISCONNECTED;
            case CONNECTED -> State.CONNECTED;
            case SUSPENDED -> State.SUSPENDED;
            case DISCONNECTING -> State.DISCONNECTING;
            default -> State.CONNECTING;
        };
    }

    public boolean isConnected() {
        return getState() == State.CONNECTED;
    }

    public boolean isConnectedOrConnecting() {
        return isConnected() || getState() == State.CONNECTING;
    }

    public boolean isAvailable() {
        return false;
    }

    public boolean isFailover() {
        return false;
    }

    public boolean isRoaming() {
        return false;
    }

    @Override
    public String toString() {
        return "[type: " + typeName + ", state: " + getState() + "/" + detailedState + "]";
    }

    private NetworkInfo(Parcel in) {
        Fields.read(NetworkInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(NetworkInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<NetworkInfo> CREATOR = new SimpleCreator<>(
        NetworkInfo::new,
        NetworkInfo[]::new
    );
}
