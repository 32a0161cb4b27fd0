package android.net;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.format.Formatter;

public class DhcpInfo implements Parcelable {

    public static final Creator<DhcpInfo> CREATOR = new SimpleCreator<>(DhcpInfo::new, DhcpInfo[]::new);

    public int ipAddress;
    public int gateway;
    public int netmask;
    public int dns1;
    public int dns2;
    public int serverAddress;
    public int leaseDuration;

    public DhcpInfo() {}

    private DhcpInfo(Parcel in) {
        ipAddress = in.readInt();
        gateway = in.readInt();
        netmask = in.readInt();
        dns1 = in.readInt();
        dns2 = in.readInt();
        serverAddress = in.readInt();
        leaseDuration = in.readInt();
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        out.writeInt(ipAddress);
        out.writeInt(gateway);
        out.writeInt(netmask);
        out.writeInt(dns1);
        out.writeInt(dns2);
        out.writeInt(serverAddress);
        out.writeInt(leaseDuration);
    }

    @Override
    public String toString() {
        return "ipaddr %s gateway %s netmask %s dns1 %s dns2 %s DHCP server %s lease %s seconds".formatted(
            Formatter.formatIpAddress(ipAddress),
            Formatter.formatIpAddress(gateway),
            Formatter.formatIpAddress(netmask),
            Formatter.formatIpAddress(dns1),
            Formatter.formatIpAddress(dns2),
            Formatter.formatIpAddress(serverAddress),
            leaseDuration
        );
    }
}
