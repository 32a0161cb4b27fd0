package android.hardware.display;

import android.os.Handler;
import android.view.Display;

/** The device has one display, which never changes. */
public final class DisplayManager {

    public interface DisplayListener {
        void onDisplayAdded(int id);
        void onDisplayRemoved(int id);
        void onDisplayChanged(int id);
    }

    private DisplayManager() {}

    public Display getDisplay(int id) {
        return id == Display.DEFAULT_DISPLAY ? Display.main() : null;
    }

    public Display[] getDisplays() {
        return getDisplays(null);
    }

    public Display[] getDisplays(String category) {
        return category == null ? new Display[] { Display.main() } : new Display[0];
    }

    public void registerDisplayListener(DisplayListener listener, Handler handler) {}

    public void unregisterDisplayListener(DisplayListener listener) {}
}
