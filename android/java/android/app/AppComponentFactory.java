package android.app;

import android.content.BroadcastReceiver;
import android.content.ContentProvider;
import android.content.Intent;
import android.content.pm.ApplicationInfo;
import android.internal.app.AppCode;

public class AppComponentFactory {

    public AppComponentFactory() {}

    public ClassLoader instantiateClassLoader(ClassLoader loader, ApplicationInfo info) {
        return loader;
    }

    public Application instantiateApplication(ClassLoader loader, String name)
        throws InstantiationException, IllegalAccessException, ClassNotFoundException {
        return (Application) AppCode.instantiate(loader, name);
    }

    public Activity instantiateActivity(ClassLoader loader, String name, Intent intent)
        throws InstantiationException, IllegalAccessException, ClassNotFoundException {
        return (Activity) AppCode.instantiate(loader, name);
    }

    public BroadcastReceiver instantiateReceiver(ClassLoader loader, String name, Intent intent)
        throws InstantiationException, IllegalAccessException, ClassNotFoundException {
        return (BroadcastReceiver) AppCode.instantiate(loader, name);
    }

    public Service instantiateService(ClassLoader loader, String name, Intent intent)
        throws InstantiationException, IllegalAccessException, ClassNotFoundException {
        return (Service) AppCode.instantiate(loader, name);
    }

    public ContentProvider instantiateProvider(ClassLoader loader, String name)
        throws InstantiationException, IllegalAccessException, ClassNotFoundException {
        return (ContentProvider) AppCode.instantiate(loader, name);
    }
}
