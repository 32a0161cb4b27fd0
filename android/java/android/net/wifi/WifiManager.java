package android.net.wifi;

import android.os.WorkSource;
import java.util.ArrayList;
import java.util.List;

/** Wi-Fi is off, and an app cannot turn it on. */
public class WifiManager {

    public static final int WIFI_STATE_DISABLED = 1;

    public class WifiLock {

        private final Holds holds;

        private WifiLock(String tag) {
            holds = new Holds(tag);
        }

        public void acquire() {
            holds.acquire();
        }

        public void release() {
            holds.release();
        }

        public boolean isHeld() {
            return holds.count > 0;
        }

        public void setReferenceCounted(boolean counts) {
            holds.isCounted = counts;
        }

        public void setWorkSource(WorkSource source) {}
    }

    public class MulticastLock {

        private final Holds holds;

        private MulticastLock(String tag) {
            holds = new Holds(tag);
        }

        public void acquire() {
            holds.acquire();
        }

        public void release() {
            holds.release();
        }

        public boolean isHeld() {
            return holds.count > 0;
        }

        public void setReferenceCounted(boolean counts) {
            holds.isCounted = counts;
        }
    }

    private static final class Holds {

        private final String tag;
        volatile int count;
        boolean isCounted = true;

        Holds(String tag) {
            this.tag = tag;
        }

        synchronized void acquire() {
            count = isCounted ? count + 1 : 1;
        }

        synchronized void release() {
            if (isCounted && count == 0) throw new RuntimeException("Lock under-locked " + tag);
            count = isCounted ? count - 1 : 0;
        }
    }

    private static final int WEAKEST = -100;
    private static final int STRONGEST = -55;
    private static final int LEVELS = 5;

    private WifiManager() {}

    public int getWifiState() {
        return WIFI_STATE_DISABLED;
    }

    public boolean isWifiEnabled() {
        return false;
    }

    public boolean setWifiEnabled(boolean enabled) {
        return false;
    }

    public boolean startScan() {
        return false;
    }

    public boolean disconnect() {
        return false;
    }

    public boolean reconnect() {
        return false;
    }

    public boolean reassociate() {
        return false;
    }

    public boolean enableNetwork(int id, boolean connects) {
        return false;
    }

    public boolean disableNetwork(int id) {
        return false;
    }

    public boolean removeNetwork(int id) {
        return false;
    }

    public boolean saveConfiguration() {
        return false;
    }

    public boolean pingSupplicant() {
        return false;
    }

    public boolean isScanAlwaysAvailable() {
        return false;
    }

    public boolean is24GHzBandSupported() {
        return false;
    }

    public boolean is5GHzBandSupported() {
        return false;
    }

    public boolean is6GHzBandSupported() {
        return false;
    }

    public boolean isP2pSupported() {
        return false;
    }

    public boolean isTdlsSupported() {
        return false;
    }

    public boolean isDeviceToApRttSupported() {
        return false;
    }

    public int addNetwork(WifiConfiguration configuration) {
        return -1;
    }

    public int updateNetwork(WifiConfiguration configuration) {
        return -1;
    }

    public WifiInfo getConnectionInfo() {
        return new WifiInfo();
    }

    public List<ScanResult> getScanResults() {
        return new ArrayList<>();
    }

    public List<WifiConfiguration> getConfiguredNetworks() {
        return new ArrayList<>();
    }

    public WifiLock createWifiLock(String tag) {
        return new WifiLock(tag);
    }

    public WifiLock createWifiLock(int type, String tag) {
        return new WifiLock(tag);
    }

    public MulticastLock createMulticastLock(String tag) {
        return new MulticastLock(tag);
    }

    public static int calculateSignalLevel(int rssi, int levels) {
        return ((Math.max(WEAKEST, Math.min(rssi, STRONGEST)) - WEAKEST) * (levels - 1)) / (STRONGEST - WEAKEST);
    }

    public int calculateSignalLevel(int rssi) {
        return calculateSignalLevel(rssi, LEVELS);
    }

    public int getMaxSignalLevel() {
        return LEVELS - 1;
    }

    public static int compareSignalLevel(int a, int b) {
        return a - b;
    }
}
