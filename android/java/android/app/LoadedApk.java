package android.app;

import android.content.ContentResolver;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageManager;
import android.content.res.AssetManager;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.internal.app.AppCode;
import android.internal.app.AppPackage;
import android.internal.app.Screen;
import android.util.Log;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * The app as it is in this process. Packers reach the members that start with m by reflection, and swap the class
 * loader and the application for their own. So those are read anew each time.
 */
public final class LoadedApk {

    private final ActivityThread mActivityThread;
    final String mPackageName;
    private ApplicationInfo mApplicationInfo;
    private ClassLoader mClassLoader;
    private Application mApplication;
    Resources mResources;
    private String mAppDir;
    private String mResDir;

    private AppComponentFactory factory;
    private PackageManager packageManager;
    private ContentResolver contentResolver;
    /** The resources of contexts that override a part of the configuration, with that part. */
    private final Map<Resources, Configuration> overridden = new WeakHashMap<>();

    LoadedApk(ActivityThread thread, ApplicationInfo info) {
        mActivityThread = thread;
        mPackageName = info.packageName;
        mApplicationInfo = info;
        mAppDir = info.sourceDir;
        mResDir = info.publicSourceDir;
    }

    public String getPackageName() {
        return mPackageName;
    }

    public ApplicationInfo getApplicationInfo() {
        return mApplicationInfo;
    }

    public String getAppDir() {
        return mAppDir;
    }

    public String getResDir() {
        return mResDir;
    }

    Application getApplication() {
        return mApplication;
    }

    public ClassLoader getClassLoader() {
        return mClassLoader != null ? mClassLoader : AppCode.loader();
    }

    public AppComponentFactory getAppFactory() {
        if (factory == null) factory = new AppComponentFactory();
        return factory;
    }

    /** Makes the manifest's factory of components, and lets it choose the class loader. */
    void loadCode() {
        mClassLoader = AppCode.loader();
        String name = mApplicationInfo.appComponentFactory;
        if (name == null) return;
        try {
            factory = (AppComponentFactory) AppCode.instantiate(mClassLoader, name);
        } catch (ReflectiveOperationException e) {
            Log.e("LoadedApk", "Unable to instantiate appComponentFactory", e);
        }
        mClassLoader = getAppFactory().instantiateClassLoader(mClassLoader, new ApplicationInfo(mApplicationInfo));
    }

    /** Returns the application. If there is none, it makes and attaches one, which any instrumentation creates. */
    public Application makeApplication(boolean isPlain, Instrumentation instrumentation) {
        if (mApplication != null) return mApplication;
        String name =
            isPlain || mApplicationInfo.className == null ? Application.class.getName() : mApplicationInfo.className;
        Thread.currentThread().setContextClassLoader(getClassLoader());
        ContextImpl context = ContextImpl.createAppContext(mActivityThread, this);
        Application made;
        try {
            made = mActivityThread.getInstrumentation().newApplication(getClassLoader(), name, context);
        } catch (Exception e) {
            throw new RuntimeException("Unable to instantiate application " + name + ": " + e, e);
        }
        context.setOuterContext(made);
        mActivityThread.mAllApplications.add(made);
        mApplication = made;
        if (instrumentation != null) instrumentation.callApplicationOnCreate(made);
        return made;
    }

    synchronized PackageManager packageManager() {
        if (packageManager == null) packageManager = new ApplicationPackageManager(this);
        return packageManager;
    }

    synchronized ContentResolver contentResolver() {
        if (contentResolver == null) contentResolver = new ContentResolver(
            ContextImpl.createAppContext(mActivityThread, this)
        ) {};
        return contentResolver;
    }

    public synchronized Resources getResources() {
        if (mResources == null) mResources = openResources(mApplicationInfo, null);
        return mResources;
    }

    /** Returns resources for the device's configuration with some changes, which may be null. */
    synchronized Resources resourcesWith(Configuration override) {
        if (override == null) return getResources();
        Configuration configuration = configurationWith(override);
        Resources resources = new Resources(getResources().getAssets(), Screen.metrics(), configuration);
        overridden.put(resources, new Configuration(override));
        return resources;
    }

    static Resources openResources(ApplicationInfo info, Configuration override) {
        boolean isInstalled = AppPackage.installed().info.applicationInfo.sourceDir.equals(info.publicSourceDir);
        AssetManager assets = isInstalled ? AssetManager.ofApp() : new AssetManager();
        if (!isInstalled && info.publicSourceDir != null) assets.addAssetPath(info.publicSourceDir);
        Configuration configuration = configurationWith(override);
        return new Resources(assets, Screen.metrics(), configuration);
    }

    private static Configuration configurationWith(Configuration override) {
        Configuration configuration = ActivityThread.configuration();
        if (override != null) configuration.updateFrom(override);
        return configuration;
    }

    /** Brings all resources up to date with the app's configuration. */
    synchronized void reconfigure() {
        if (mResources != null) reconfigure(mResources, null);
        overridden.forEach(LoadedApk::reconfigure);
    }

    private static void reconfigure(Resources resources, Configuration override) {
        Configuration configuration = configurationWith(override);
        resources.updateConfiguration(configuration, Screen.metrics());
    }
}
