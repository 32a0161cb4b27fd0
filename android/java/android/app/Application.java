package android.app;

import android.content.ComponentCallbacks;
import android.content.ComponentCallbacks2;
import android.content.Context;
import android.content.ContextWrapper;
import android.content.res.Configuration;
import android.os.Bundle;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

public class Application extends ContextWrapper implements ComponentCallbacks2 {

    public interface ActivityLifecycleCallbacks {
        default void onActivityPreCreated(Activity activity, Bundle state) {}

        void onActivityCreated(Activity activity, Bundle state);

        default void onActivityPostCreated(Activity activity, Bundle state) {}

        default void onActivityPreStarted(Activity activity) {}

        void onActivityStarted(Activity activity);

        default void onActivityPostStarted(Activity activity) {}

        default void onActivityPreResumed(Activity activity) {}

        void onActivityResumed(Activity activity);

        default void onActivityPostResumed(Activity activity) {}

        default void onActivityPrePaused(Activity activity) {}

        void onActivityPaused(Activity activity);

        default void onActivityPostPaused(Activity activity) {}

        default void onActivityPreStopped(Activity activity) {}

        void onActivityStopped(Activity activity);

        default void onActivityPostStopped(Activity activity) {}

        default void onActivityPreSaveInstanceState(Activity activity, Bundle state) {}

        void onActivitySaveInstanceState(Activity activity, Bundle state);

        default void onActivityPostSaveInstanceState(Activity activity, Bundle state) {}

        default void onActivityPreDestroyed(Activity activity) {}

        void onActivityDestroyed(Activity activity);

        default void onActivityPostDestroyed(Activity activity) {}
    }

    public interface OnProvideAssistDataListener {
        void onProvideAssistData(Activity activity, Bundle data);
    }

    /** Not in the API. Apps reach it by reflection. */
    public LoadedApk mLoadedApk;
    final List<ActivityLifecycleCallbacks> lifecycleCallbacks = new CopyOnWriteArrayList<>();
    private final List<ComponentCallbacks> componentCallbacks = new CopyOnWriteArrayList<>();

    public Application() {
        super(null);
    }

    final void attach(Context base) {
        attachBaseContext(base);
        while (base instanceof ContextWrapper wrapper) base = wrapper.getBaseContext();
        if (base instanceof ContextImpl real) mLoadedApk = real.mPackageInfo;
    }

    public static String getProcessName() {
        return ActivityThread.currentProcessName();
    }

    public void onCreate() {}

    public void onTerminate() {}

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        for (ComponentCallbacks callbacks : componentCallbacks) callbacks.onConfigurationChanged(configuration);
    }

    @Override
    public void onLowMemory() {
        for (ComponentCallbacks callbacks : componentCallbacks) callbacks.onLowMemory();
    }

    @Override
    public void onTrimMemory(int level) {
        for (ComponentCallbacks callbacks : componentCallbacks) {
            if (callbacks instanceof ComponentCallbacks2 trimmed) trimmed.onTrimMemory(level);
        }
    }

    @Override
    public void registerComponentCallbacks(ComponentCallbacks callbacks) {
        componentCallbacks.add(callbacks);
    }

    @Override
    public void unregisterComponentCallbacks(ComponentCallbacks callbacks) {
        componentCallbacks.remove(callbacks);
    }

    public void registerActivityLifecycleCallbacks(ActivityLifecycleCallbacks callbacks) {
        lifecycleCallbacks.add(callbacks);
    }

    public void unregisterActivityLifecycleCallbacks(ActivityLifecycleCallbacks callbacks) {
        lifecycleCallbacks.remove(callbacks);
    }

    /** The device has no assistant that would ask. */
    public void registerOnProvideAssistDataListener(OnProvideAssistDataListener listener) {}

    public void unregisterOnProvideAssistDataListener(OnProvideAssistDataListener listener) {}
}
