package android.hardware.camera2;

import android.os.Handler;

/** The device has no camera. */
public final class CameraManager {

    private CameraManager() {}

    private static IllegalArgumentException unknown(String id) {
        return new IllegalArgumentException("There is no camera " + id);
    }

    public String[] getCameraIdList() throws CameraAccessException {
        return new String[0];
    }

    public CameraCharacteristics getCameraCharacteristics(String id) throws CameraAccessException {
        throw unknown(id);
    }

    public void openCamera(String id, CameraDevice.StateCallback callback, Handler handler)
        throws CameraAccessException {
        throw unknown(id);
    }

    public void setTorchMode(String id, boolean isOn) throws CameraAccessException {
        throw unknown(id);
    }
}
