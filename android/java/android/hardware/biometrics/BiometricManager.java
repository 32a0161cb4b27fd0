package android.hardware.biometrics;

/** The device has no sensor for fingers or faces, and no lock screen. */
public class BiometricManager {

    public static final int BIOMETRIC_ERROR_NO_HARDWARE = 12;

    private BiometricManager() {}

    public int canAuthenticate() {
        return BIOMETRIC_ERROR_NO_HARDWARE;
    }

    public int canAuthenticate(int authenticators) {
        return BIOMETRIC_ERROR_NO_HARDWARE;
    }
}
