package android.bluetooth;

/** The device has no Bluetooth, so there is no adapter. */
public final class BluetoothAdapter {

    private BluetoothAdapter() {}

    public static BluetoothAdapter getDefaultAdapter() {
        return null;
    }

    public static boolean checkBluetoothAddress(String address) {
        return address != null && address.matches("([0-9A-F]{2}:){5}[0-9A-F]{2}");
    }
}
