package android.bluetooth;

import java.util.ArrayList;
import java.util.List;

/** The device has no Bluetooth. */
public final class BluetoothManager {

    private BluetoothManager() {}

    public BluetoothAdapter getAdapter() {
        return null;
    }

    public List<BluetoothDevice> getConnectedDevices(int profile) {
        return new ArrayList<>();
    }

    public List<BluetoothDevice> getDevicesMatchingConnectionStates(int profile, int[] states) {
        return new ArrayList<>();
    }
}
