package android.view.accessibility;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.content.pm.ServiceInfo;
import android.os.Handler;
import android.os.Looper;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;

/** No accessibility service is installed, so no listener is ever called. */
public final class AccessibilityManager {

    public interface AccessibilityStateChangeListener {
        void onAccessibilityStateChanged(boolean isEnabled);
    }

    public interface TouchExplorationStateChangeListener {
        void onTouchExplorationStateChanged(boolean isEnabled);
    }

    public interface AccessibilityServicesStateChangeListener {
        void onAccessibilityServicesStateChanged(AccessibilityManager manager);
    }

    private final List<Object> listeners = new CopyOnWriteArrayList<>();

    private AccessibilityManager() {}

    public boolean isEnabled() {
        return false;
    }

    public boolean isTouchExplorationEnabled() {
        return false;
    }

    public boolean isAudioDescriptionRequested() {
        return false;
    }

    public static boolean isAccessibilityButtonSupported() {
        return false;
    }

    public List<ServiceInfo> getAccessibilityServiceList() {
        return List.of();
    }

    public List<AccessibilityServiceInfo> getInstalledAccessibilityServiceList() {
        return List.of();
    }

    public List<AccessibilityServiceInfo> getEnabledAccessibilityServiceList(int feedbackTypes) {
        return List.of();
    }

    public int getRecommendedTimeoutMillis(int original, int contentFlags) {
        return original;
    }

    public void sendAccessibilityEvent(AccessibilityEvent event) {
        interrupt();
    }

    public void interrupt() {
        if (Looper.getMainLooper().isCurrentThread()) throw new IllegalStateException("Accessibility is off");
    }

    public boolean addAccessibilityStateChangeListener(AccessibilityStateChangeListener listener) {
        return listeners.add(listener);
    }

    public boolean addTouchExplorationStateChangeListener(TouchExplorationStateChangeListener listener) {
        return listeners.add(listener);
    }

    public void addAccessibilityStateChangeListener(AccessibilityStateChangeListener listener, Handler handler) {
        listeners.add(listener);
    }

    public void addTouchExplorationStateChangeListener(TouchExplorationStateChangeListener listener, Handler handler) {
        listeners.add(listener);
    }

    public void addAccessibilityServicesStateChangeListener(AccessibilityServicesStateChangeListener listener) {
        listeners.add(listener);
    }

    public void addAccessibilityServicesStateChangeListener(
        Executor executor,
        AccessibilityServicesStateChangeListener listener
    ) {
        listeners.add(listener);
    }

    public boolean removeAccessibilityStateChangeListener(AccessibilityStateChangeListener listener) {
        return listeners.remove(listener);
    }

    public boolean removeTouchExplorationStateChangeListener(TouchExplorationStateChangeListener listener) {
        return listeners.remove(listener);
    }

    public boolean removeAccessibilityServicesStateChangeListener(AccessibilityServicesStateChangeListener listener) {
        return listeners.remove(listener);
    }
}
