package android.app;

import android.content.BroadcastReceiver;
import android.content.ComponentCallbacks;
import android.content.ContentProvider;
import android.content.Context;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageManager;
import android.content.pm.ProviderInfo;
import android.content.res.Configuration;
import android.internal.AppProcess;
import android.internal.app.AppPackage;
import android.internal.app.Components;
import android.internal.app.MainLoop;
import android.internal.app.Screen;
import android.internal.app.Services;
import android.internal.app.StartUp;
import android.os.Binder;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import android.os.Process;
import android.util.ArrayMap;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The app's process: it starts the app, and makes its components. It is not in the API, but apps and packers reach it
 * by reflection, so it has Android's name, as have the members that they use.
 */
public final class ActivityThread {

    static final class AppBindData {

        LoadedApk info;
        ApplicationInfo appInfo;
        String processName;
        List<ProviderInfo> providers;
    }

    static final class ProviderClientRecord {

        ContentProvider mLocalProvider;
    }

    private static volatile ActivityThread sCurrentActivityThread;
    /** What the app has chosen for itself, such as its language. */
    private static final Configuration ownChoices = new Configuration();

    final AppBindData mBoundApplication = new AppBindData();
    final ArrayMap<String, WeakReference<LoadedApk>> mPackages = new ArrayMap<>();
    final ArrayList<Application> mAllApplications = new ArrayList<>();
    /** By authority. */
    final ArrayMap<String, ProviderClientRecord> mProviderMap = new ArrayMap<>();
    final ArrayMap<IBinder, Service> mServices = new ArrayMap<>();
    final ArrayMap<IBinder, Object> mActivities = new ArrayMap<>();
    final Handler mH = MainLoop.HANDLER;
    Instrumentation mInstrumentation = new Instrumentation();
    Application mInitialApplication;

    private ActivityThread() {
        AppBindData data = mBoundApplication;
        data.appInfo = Components.copy(AppPackage.installed().info.applicationInfo, 0);
        data.info = new LoadedApk(this, data.appInfo);
        data.processName = data.appInfo.processName;
        data.providers = data.info
            .packageManager()
            .queryContentProviders(data.processName, Process.myUid(), PackageManager.GET_META_DATA);
        mPackages.put(data.appInfo.packageName, new WeakReference<>(data.info));
        AppProcess.setName(data.processName);
    }

    /** Not Android's. Returns the one instance, without starting the app. */
    public static synchronized ActivityThread get() {
        if (sCurrentActivityThread == null) sCurrentActivityThread = new ActivityThread();
        return sCurrentActivityThread;
    }

    public static ActivityThread currentActivityThread() {
        StartUp.startIfPossible();
        return get();
    }

    public static Application currentApplication() {
        return currentActivityThread().mInitialApplication;
    }

    public static String currentPackageName() {
        return AppPackage.name();
    }

    public static String currentOpPackageName() {
        return AppPackage.name();
    }

    public static String currentProcessName() {
        return get().getProcessName();
    }

    public static boolean isSystem() {
        return false;
    }

    public String getProcessName() {
        return mBoundApplication.processName;
    }

    public Application getApplication() {
        return mInitialApplication;
    }

    public Instrumentation getInstrumentation() {
        return mInstrumentation;
    }

    public Looper getLooper() {
        return mH.getLooper();
    }

    public Handler getHandler() {
        return mH;
    }

    public ContextImpl getSystemContext() {
        try {
            return (ContextImpl) newContext().createPackageContext("android", 0);
        } catch (PackageManager.NameNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private LoadedApk apk() {
        return mBoundApplication.info;
    }

    private ContextImpl newContext() {
        return ContextImpl.createAppContext(this, apk());
    }

    /** Not Android's. Returns a context of the app, whether or not that has started. */
    public Context context() {
        return mInitialApplication != null ? mInitialApplication : newContext();
    }

    /** Not Android's. Starts the app: its Application is attached, its providers are created, and then it is. */
    public void bindApplication() {
        AppBindData data = mBoundApplication;
        data.info.loadCode();
        Application application = data.info.makeApplication(false, null);
        mInitialApplication = application;
        if (data.providers != null) installContentProviders(application, data.providers);
        try {
            mInstrumentation.callApplicationOnCreate(application);
        } catch (Exception e) {
            throw new RuntimeException(
                "Unable to create application " + application.getClass().getName() + ": " + e,
                e
            );
        }
    }

    /** Not Android's. Gives the app an application, if it has none yet, without running any of its code. */
    public void bindPlainApplication() {
        if (mInitialApplication == null) mInitialApplication = apk().makeApplication(true, null);
    }

    private void installContentProviders(Context context, List<ProviderInfo> providers) {
        for (ProviderInfo info : providers) installProvider(context, info);
    }

    private ContentProvider installProvider(Context context, ProviderInfo info) {
        String[] authorities = info.authority.split(";");
        ProviderClientRecord record = new ProviderClientRecord();
        synchronized (mProviderMap) {
            ProviderClientRecord earlier = mProviderMap.get(authorities[0]);
            if (earlier != null) return earlier.mLocalProvider;
            try {
                record.mLocalProvider = apk().getAppFactory().instantiateProvider(context.getClassLoader(), info.name);
            } catch (Exception e) {
                throw new RuntimeException("Unable to get provider " + info.name + ": " + e, e);
            }
            for (String authority : authorities) mProviderMap.put(authority, record);
        }
        try {
            record.mLocalProvider.attachInfo(context, info);
        } catch (Exception e) {
            throw new RuntimeException("Unable to get provider " + info.name + ": " + e, e);
        }
        return record.mLocalProvider;
    }

    /** Not Android's. Returns the provider of an authority, or null. One of another process is made now. */
    public ContentProvider provider(String authority) {
        synchronized (mProviderMap) {
            ProviderClientRecord known = mProviderMap.get(authority);
            if (known != null) return known.mLocalProvider;
        }
        ProviderInfo info = Components.findProvider(authority, PackageManager.GET_META_DATA);
        return info == null ? null : installProvider(context(), info);
    }

    /** Not Android's. Returns a service that is attached, but whose onCreate has not run. */
    public Service newService(String className, Intent intent) {
        ContextImpl context = newContext();
        Service service;
        try {
            service = apk().getAppFactory().instantiateService(apk().getClassLoader(), className, intent);
        } catch (Exception e) {
            throw new RuntimeException("Unable to instantiate service " + className + ": " + e, e);
        }
        context.setOuterContext(service);
        service.attach(context, this, className, new Binder(), apk().getApplication(), null);
        return service;
    }

    /** Not Android's. */
    public BroadcastReceiver newReceiver(String className, Intent intent) {
        try {
            return apk().getAppFactory().instantiateReceiver(apk().getClassLoader(), className, intent);
        } catch (Exception e) {
            throw new RuntimeException("Unable to instantiate receiver " + className + ": " + e, e);
        }
    }

    /** Not Android's. Returns an activity that is attached and has its theme, but whose onCreate has not run. */
    public Activity newActivity(ActivityInfo info, Intent intent) {
        String className = info.targetActivity != null ? info.targetActivity : info.name;
        intent.setExtrasClassLoader(apk().getClassLoader());
        Activity activity;
        try {
            activity = mInstrumentation.newActivity(apk().getClassLoader(), className, intent);
        } catch (Exception e) {
            throw new RuntimeException("Unable to instantiate activity " + className + ": " + e, e);
        }
        ContextImpl context = ContextImpl.createActivityContext(this, apk());
        context.setOuterContext(activity);
        activity.attach(context, apk().getApplication(), intent, info, info.loadLabel(context.getPackageManager()));
        if (info.getThemeResource() != 0) activity.setTheme(info.getThemeResource());
        return activity;
    }

    AppComponentFactory factory() {
        return apk().getAppFactory();
    }

    /** Not Android's. Returns a copy of the device's configuration, with the app's own choices. */
    public static Configuration configuration() {
        Configuration configuration = Screen.configuration();
        synchronized (ownChoices) {
            configuration.updateFrom(ownChoices);
        }
        return configuration;
    }

    /** Changes the app's own choices. If that makes a difference, its resources and components soon hear of it. */
    void choose(Consumer<Configuration> change) {
        Configuration before = configuration();
        synchronized (ownChoices) {
            change.accept(ownChoices);
        }
        if (before.diff(configuration()) != 0) mH.post(this::handleConfigurationChanged);
    }

    private void handleConfigurationChanged() {
        Configuration configuration = configuration();
        Locale.setDefault(configuration.getLocales().get(0));
        apk().reconfigure();
        for (ComponentCallbacks callbacks : components()) callbacks.onConfigurationChanged(configuration);
    }

    private List<ComponentCallbacks> components() {
        Set<ComponentCallbacks> all = new LinkedHashSet<>(mAllApplications);
        all.addAll(Services.running());
        synchronized (mProviderMap) {
            for (ProviderClientRecord record : mProviderMap.values()) all.add(record.mLocalProvider);
        }
        return new ArrayList<>(all);
    }
}
