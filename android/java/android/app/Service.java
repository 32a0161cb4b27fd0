package android.app;

import android.content.ComponentCallbacks2;
import android.content.ComponentName;
import android.content.Context;
import android.content.ContextWrapper;
import android.content.Intent;
import android.content.pm.ComponentInfo;
import android.content.pm.ServiceInfo;
import android.content.res.Configuration;
import android.internal.app.AppPackage;
import android.internal.app.Components;
import android.internal.app.Permissions;
import android.internal.app.Services;
import android.os.Build;
import android.os.IBinder;
import java.io.FileDescriptor;
import java.io.PrintWriter;

public abstract class Service extends ContextWrapper implements ComponentCallbacks2 {

    public static final int START_STICKY_COMPATIBILITY = 0;
    public static final int STOP_FOREGROUND_LEGACY = 0;
    public static final int START_FLAG_REDELIVERY = 0x1;
    public static final int START_STICKY = 1;
    public static final int STOP_FOREGROUND_REMOVE = 1;
    public static final int START_FLAG_RETRY = 0x2;
    public static final int START_NOT_STICKY = 2;
    public static final int STOP_FOREGROUND_DETACH = 2;
    public static final int START_REDELIVER_INTENT = 3;
    public static final int START_CONTINUATION_MASK = 0xf;

    private Application application;
    private String className;
    private int foregroundType = ServiceInfo.FOREGROUND_SERVICE_TYPE_NONE;
    /** The ID of its notification while it is in the foreground, and else 0. */
    private int notificationId;

    public Service() {
        super(null);
    }

    /** Not in the API. Test libraries call it. */
    public final void attach(
        Context base,
        ActivityThread thread,
        String className,
        IBinder token,
        Application application,
        Object activityManager
    ) {
        attachBaseContext(base);
        this.className = className;
        this.application = application;
    }

    public final Application getApplication() {
        return application;
    }

    public abstract IBinder onBind(Intent intent);

    public void onCreate() {}

    public void onStart(Intent intent, int startId) {}

    public void onRebind(Intent intent) {}

    public void onTaskRemoved(Intent rootIntent) {}

    public void onDestroy() {}

    public int onStartCommand(Intent intent, int flags, int startId) {
        onStart(intent, startId);
        return START_STICKY;
    }

    public boolean onUnbind(Intent intent) {
        return false;
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {}

    @Override
    public void onLowMemory() {}

    @Override
    public void onTrimMemory(int level) {}

    public final void stopSelf() {
        stopSelf(-1);
    }

    public final void stopSelf(int startId) {
        stopSelfResult(startId);
    }

    public final boolean stopSelfResult(int startId) {
        return Services.stopSelf(this, startId);
    }

    public final void startForeground(int id, Notification notification) {
        startForeground(id, notification, ServiceInfo.FOREGROUND_SERVICE_TYPE_MANIFEST);
    }

    public final void startForeground(int id, Notification notification, int type) {
        if (notification == null) throw new IllegalArgumentException("null notification");
        if (AppPackage.targetSdk() >= Build.VERSION_CODES.P) Permissions.require("FOREGROUND_SERVICE");
        if (id != notificationId) stopForeground(STOP_FOREGROUND_REMOVE);
        ComponentInfo declared = Components.find(AppPackage.Kind.SERVICE, new ComponentName(this, className), 0);
        boolean isAsDeclared = type == ServiceInfo.FOREGROUND_SERVICE_TYPE_MANIFEST && declared != null;
        foregroundType = isAsDeclared ? ((ServiceInfo) declared).getForegroundServiceType() : type;
        notificationId = id;
        notification.flags |= Notification.FLAG_FOREGROUND_SERVICE;
        NotificationManager.post(null, id, notification);
    }

    public final void stopForeground(boolean removesNotification) {
        stopForeground(removesNotification ? STOP_FOREGROUND_REMOVE : STOP_FOREGROUND_LEGACY);
    }

    public final void stopForeground(int flags) {
        if (notificationId != 0) NotificationManager.leaveForeground(
            notificationId,
            (flags & STOP_FOREGROUND_REMOVE) != 0
        );
        notificationId = 0;
        foregroundType = ServiceInfo.FOREGROUND_SERVICE_TYPE_NONE;
    }

    public final int getForegroundServiceType() {
        return foregroundType;
    }

    /** Not in the API. */
    public final boolean isInForeground() {
        return notificationId != 0;
    }

    protected void dump(FileDescriptor file, PrintWriter out, String[] args) {
        out.println("nothing to dump");
    }
}
