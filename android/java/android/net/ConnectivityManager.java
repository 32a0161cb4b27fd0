package android.net;

import android.app.PendingIntent;
import android.internal.app.MainLoop;
import android.internal.app.Permissions;
import android.os.Handler;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The device has no network, so no callback hears of one. */
public class ConnectivityManager {

    public static final int TYPE_MOBILE = 0;
    public static final int RESTRICT_BACKGROUND_STATUS_DISABLED = 1;
    public static final int TYPE_WIFI = 1;
    public static final int RESTRICT_BACKGROUND_STATUS_WHITELISTED = 2;
    public static final int TYPE_MOBILE_MMS = 2;
    public static final int RESTRICT_BACKGROUND_STATUS_ENABLED = 3;
    public static final int TYPE_MOBILE_SUPL = 3;
    public static final int TYPE_MOBILE_DUN = 4;
    public static final int TYPE_MOBILE_HIPRI = 5;
    public static final int TYPE_WIMAX = 6;
    public static final int TYPE_BLUETOOTH = 7;
    public static final int TYPE_DUMMY = 8;
    public static final int TYPE_ETHERNET = 9;
    public static final int TYPE_VPN = 17;

    public static class NetworkCallback {

        public NetworkCallback() {}

        public NetworkCallback(int flags) {}

        public void onAvailable(Network network) {}

        public void onLosing(Network network, int millisLeft) {}

        public void onLost(Network network) {}

        public void onUnavailable() {}

        public void onCapabilitiesChanged(Network network, NetworkCapabilities capabilities) {}

        public void onLinkPropertiesChanged(Network network, LinkProperties properties) {}

        public void onBlockedStatusChanged(Network network, boolean isBlocked) {}
    }

    public interface OnNetworkActiveListener {
        void onNetworkActive();
    }

    private static final Set<NetworkCallback> callbacks = ConcurrentHashMap.newKeySet();

    private ConnectivityManager() {}

    /** Returns an answer that the app needs a permission for. */
    private static <T> T guarded(T answer) {
        Permissions.require("ACCESS_NETWORK_STATE");
        return answer;
    }

    public Network getActiveNetwork() {
        return guarded(null);
    }

    public NetworkInfo getActiveNetworkInfo() {
        return guarded(null);
    }

    public NetworkInfo getNetworkInfo(Network network) {
        return guarded(null);
    }

    /** Old apps expect to be told of these two kinds, connected or not. */
    public NetworkInfo getNetworkInfo(int type) {
        if (type != TYPE_MOBILE && type != TYPE_WIFI) return guarded(null);
        NetworkInfo info = new NetworkInfo(type, 0, type == TYPE_WIFI ? "WIFI" : "MOBILE", "");
        info.setDetailedState(NetworkInfo.DetailedState.DISCONNECTED, null, null);
        return guarded(info);
    }

    public NetworkInfo[] getAllNetworkInfo() {
        return new NetworkInfo[] { getNetworkInfo(TYPE_MOBILE), getNetworkInfo(TYPE_WIFI) };
    }

    public Network[] getAllNetworks() {
        return guarded(new Network[0]);
    }

    public NetworkCapabilities getNetworkCapabilities(Network network) {
        return guarded(null);
    }

    public LinkProperties getLinkProperties(Network network) {
        return guarded(null);
    }

    public boolean isActiveNetworkMetered() {
        return guarded(true);
    }

    public boolean isDefaultNetworkActive() {
        return false;
    }

    public boolean requestBandwidthUpdate(Network network) {
        return false;
    }

    public boolean getBackgroundDataSetting() {
        return true;
    }

    public int getRestrictBackgroundStatus() {
        return RESTRICT_BACKGROUND_STATUS_DISABLED;
    }

    public ProxyInfo getDefaultProxy() {
        return null;
    }

    public Network getBoundNetworkForProcess() {
        return null;
    }

    public static Network getProcessDefaultNetwork() {
        return null;
    }

    public boolean bindProcessToNetwork(Network network) {
        return network == null;
    }

    public static boolean setProcessDefaultNetwork(Network network) {
        return network == null;
    }

    public static boolean isNetworkTypeValid(int type) {
        return type >= TYPE_MOBILE && type <= TYPE_VPN;
    }

    public void registerDefaultNetworkCallback(NetworkCallback callback) {
        callbacks.add(guarded(callback));
    }

    public void registerDefaultNetworkCallback(NetworkCallback callback, Handler handler) {
        registerDefaultNetworkCallback(callback);
    }

    public void registerNetworkCallback(NetworkRequest request, NetworkCallback callback) {
        registerDefaultNetworkCallback(callback);
    }

    public void registerNetworkCallback(NetworkRequest request, NetworkCallback callback, Handler handler) {
        registerDefaultNetworkCallback(callback);
    }

    public void registerBestMatchingNetworkCallback(NetworkRequest request, NetworkCallback callback, Handler handler) {
        registerDefaultNetworkCallback(callback);
    }

    public void requestNetwork(NetworkRequest request, NetworkCallback callback) {
        Permissions.require("CHANGE_NETWORK_STATE");
        callbacks.add(callback);
    }

    public void requestNetwork(NetworkRequest request, NetworkCallback callback, Handler handler) {
        requestNetwork(request, callback);
    }

    public void requestNetwork(NetworkRequest request, NetworkCallback callback, int timeout) {
        requestNetwork(request, callback, MainLoop.HANDLER, timeout);
    }

    public void requestNetwork(NetworkRequest request, NetworkCallback callback, Handler handler, int timeout) {
        requestNetwork(request, callback);
        handler.postDelayed(() -> {
            if (callbacks.contains(callback)) callback.onUnavailable();
        }, timeout);
    }

    public void unregisterNetworkCallback(NetworkCallback callback) {
        if (!callbacks.remove(callback)) throw new IllegalArgumentException("NetworkCallback was not registered");
    }

    public void registerNetworkCallback(NetworkRequest request, PendingIntent operation) {}

    public void requestNetwork(NetworkRequest request, PendingIntent operation) {}

    public void unregisterNetworkCallback(PendingIntent operation) {}

    public void releaseNetworkRequest(PendingIntent operation) {}

    public void addDefaultNetworkActiveListener(OnNetworkActiveListener listener) {}

    public void removeDefaultNetworkActiveListener(OnNetworkActiveListener listener) {}

    public void reportBadNetwork(Network network) {}

    public void reportNetworkConnectivity(Network network, boolean works) {}
}
