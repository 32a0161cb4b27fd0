package java.net;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;

@Patch("java.net.URLStreamHandler")
final class URLStreamHandlerHooks {

    /** Android compares and hashes URLs by their hosts' names. */
    @Hook
    InetAddress getHostAddress(URL url) {
        return Android.isOn() ? null : getHostAddress(url);
    }
}
