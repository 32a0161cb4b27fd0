package android.internal.app;

import android.app.Activity;
import android.app.ActivityThread;
import android.app.Application;
import android.app.Instrumentation;
import android.app.Service;
import android.content.ComponentName;
import android.content.ContentProvider;
import android.content.ContentResolver;
import android.content.Context;
import android.content.ContextWrapper;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.PackageManager;
import android.content.pm.ProviderInfo;
import android.content.res.AssetManager;
import android.content.res.Resources;
import android.internal.app.AppPackage.Kind;
import java.lang.reflect.Modifier;
import java.util.List;

/**
 * The objects that a session passes for types of the framework: the application for a Context, the app's provider of
 * a class, or a new activity or service, which is attached but not created.
 */
record AppObjects(Application application) {
    private static final List<Class<?>> COMPONENTS = List.of(
        Application.class,
        Activity.class,
        Service.class,
        ContentProvider.class
    );
    private static final List<Class<?>> OTHERS = List.of(
        Context.class,
        ContextWrapper.class,
        Resources.class,
        AssetManager.class,
        PackageManager.class,
        ContentResolver.class
    );

    static boolean has(Class<?> type) {
        for (Class<?> component : COMPONENTS) {
            if (component.isAssignableFrom(type)) return true;
        }
        return OTHERS.contains(type);
    }

    Object of(Class<?> type) {
        if (type == Resources.class) return application.getResources();
        if (type == AssetManager.class) return application.getAssets();
        if (type == PackageManager.class) return application.getPackageManager();
        if (type == ContentResolver.class) return application.getContentResolver();
        if (ContentProvider.class.isAssignableFrom(type)) return providerOf(type);
        if (Activity.class.isAssignableFrom(type)) return activityOf(type);
        if (Service.class.isAssignableFrom(type)) return serviceOf(type);
        return applicationOf(type);
    }

    private Application applicationOf(Class<?> type) {
        if (type.isInstance(application)) return application;
        try {
            return Instrumentation.newApplication(type, application.getBaseContext());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(type.getName() + " is not the app's Application, and cannot be made", e);
        }
    }

    /** Returns the manifest's component of that class, or else its first of a subclass, or null. */
    private ComponentInfo declared(Kind kind, Class<?> type) {
        int flags = PackageManager.MATCH_DISABLED_COMPONENTS | PackageManager.GET_META_DATA;
        ComponentInfo exact = Components.find(kind, new ComponentName(application, type), flags);
        if (exact != null || !Modifier.isAbstract(type.getModifiers())) return exact;
        for (ComponentInfo info : Components.all(AppPackage.installed(), kind, flags)) {
            try {
                if (type.isAssignableFrom(application.getClassLoader().loadClass(info.name))) return info;
            } catch (ClassNotFoundException | LinkageError e) {
                continue;
            }
        }
        return null;
    }

    private ContentProvider providerOf(Class<?> type) {
        ProviderInfo info = (ProviderInfo) declared(Kind.PROVIDER, type);
        return info == null ? null : ActivityThread.get().provider(info.authority.split(";")[0]);
    }

    private Service serviceOf(Class<?> type) {
        ComponentInfo info = declared(Kind.SERVICE, type);
        return ActivityThread.get().newService(info != null ? info.name : type.getName(), null);
    }

    private Activity activityOf(Class<?> type) {
        ActivityInfo info = (ActivityInfo) declared(Kind.ACTIVITY, type);
        if (info == null) {
            info = new ActivityInfo();
            info.name = type.getName();
            info.packageName = AppPackage.name();
            info.applicationInfo = application.getApplicationInfo();
        }
        return ActivityThread.get().newActivity(
            info,
            new Intent(Intent.ACTION_MAIN).setClassName(info.packageName, info.name)
        );
    }
}
