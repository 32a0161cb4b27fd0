package android.app.admin;

import android.content.ComponentName;
import java.util.List;

/** Nobody manages the device. */
public class DevicePolicyManager {

    public static final int ENCRYPTION_STATUS_UNSUPPORTED = 0;

    private DevicePolicyManager() {}

    public List<ComponentName> getActiveAdmins() {
        return null;
    }

    public boolean isAdminActive(ComponentName admin) {
        return false;
    }

    public boolean isDeviceOwnerApp(String packageName) {
        return false;
    }

    public boolean isProfileOwnerApp(String packageName) {
        return false;
    }

    public boolean isLockTaskPermitted(String packageName) {
        return false;
    }

    public boolean getCameraDisabled(ComponentName admin) {
        return false;
    }

    public boolean getScreenCaptureDisabled(ComponentName admin) {
        return false;
    }

    public int getStorageEncryptionStatus() {
        return ENCRYPTION_STATUS_UNSUPPORTED;
    }

    public void lockNow() {
        throw new SecurityException("The app is no administrator of the device");
    }
}
