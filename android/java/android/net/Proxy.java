package android.net;

import android.content.Context;
import android.text.TextUtils;

/** The proxy for HTTP, which is the one that the system properties name. */
public final class Proxy {

    public static String getDefaultHost() {
        String host = System.getProperty("http.proxyHost");
        return TextUtils.isEmpty(host) ? null : host;
    }

    public static int getDefaultPort() {
        return getDefaultHost() == null ? -1 : Integer.getInteger("http.proxyPort", -1);
    }

    public static String getHost(Context context) {
        return getDefaultHost();
    }

    public static int getPort(Context context) {
        return getDefaultPort();
    }
}
