package android.security;

import android.content.pm.ApplicationInfo;
import android.internal.app.AppPackage;

/** It follows the manifest's usesCleartextTraffic. There is no network to which a finer policy could apply. */
public class NetworkSecurityPolicy {

    private static final NetworkSecurityPolicy INSTANCE = new NetworkSecurityPolicy();

    private NetworkSecurityPolicy() {}

    public static NetworkSecurityPolicy getInstance() {
        return INSTANCE;
    }

    public boolean isCleartextTrafficPermitted() {
        return (AppPackage.installed().info.applicationInfo.flags & ApplicationInfo.FLAG_USES_CLEARTEXT_TRAFFIC) != 0;
    }

    public boolean isCleartextTrafficPermitted(String host) {
        return isCleartextTrafficPermitted();
    }
}
