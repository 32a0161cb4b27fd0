package java.net;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** The only name that is known is that of the loopback address. */
@Patch("java.net.Inet4AddressImpl")
final class Inet4AddressImplPatch {

    @Replace
    public String getLocalHostName() {
        return "localhost";
    }

    @Replace
    public InetAddress[] lookupAllHostAddr(String name) throws UnknownHostException {
        if (!name.equalsIgnoreCase(getLocalHostName())) {
            throw new UnknownHostException(name + ": dextab gives programs no network");
        }
        return new InetAddress[] { new Inet4Address(name, 0x7f000001) };
    }

    @Replace
    public String getHostByAddr(byte[] address) throws UnknownHostException {
        if (address[0] != 127) throw new UnknownHostException("dextab gives programs no network");
        return getLocalHostName();
    }
}
