package android.net.wifi;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;

/** It describes no connection. */
public class WifiInfo implements Parcelable, android.net.TransportInfo {

    WifiInfo() {}

    public String getSSID() {
        return "<unknown ssid>";
    }

    public String getBSSID() {
        return null;
    }

    public String getMacAddress() {
        return "02:00:00:00:00:00";
    }

    public int getNetworkId() {
        return -1;
    }

    public int getLinkSpeed() {
        return -1;
    }

    public int getFrequency() {
        return -1;
    }

    public int getRxLinkSpeedMbps() {
        return -1;
    }

    public int getTxLinkSpeedMbps() {
        return -1;
    }

    public int getRssi() {
        return -127;
    }

    public int getIpAddress() {
        return 0;
    }

    public int getWifiStandard() {
        return 0;
    }

    public boolean getHiddenSSID() {
        return false;
    }

    private WifiInfo(Parcel in) {
        Fields.read(WifiInfo.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(WifiInfo.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<WifiInfo> CREATOR = new SimpleCreator<>(WifiInfo::new, WifiInfo[]::new);
}
