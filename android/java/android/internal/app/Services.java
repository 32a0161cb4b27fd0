package android.internal.app;

import android.app.ActivityManager;
import android.app.Service;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.ServiceConnection;
import android.content.pm.ResolveInfo;
import android.content.pm.ServiceInfo;
import android.internal.app.AppPackage.Kind;
import android.os.Build;
import android.os.IBinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;

/** Finds the app's services for intents. The monitor of this class guards all their state. */
public final class Services {

    private static final Map<ComponentName, ServiceRecord> records = new LinkedHashMap<>();
    /** A connection counts as bound even if no service was found for it. */
    private static final Set<ServiceConnection> connections = Collections.newSetFromMap(new IdentityHashMap<>());

    private Services() {}

    /** Returns null if no service takes the intent. */
    private static ServiceRecord find(Intent intent) {
        boolean isImplicit = intent.getComponent() == null && intent.getPackage() == null;
        if (isImplicit && AppPackage.targetSdk() >= Build.VERSION_CODES.LOLLIPOP) throw new IllegalArgumentException(
            "Service Intent must be explicit: " + intent
        );
        List<ResolveInfo> found = Components.resolve(Kind.SERVICE, intent, Intents.typeOf(intent), 0);
        if (found.isEmpty()) return null;
        ServiceInfo info = found.get(0).serviceInfo;
        return records.computeIfAbsent(new ComponentName(info.packageName, info.name), ServiceRecord::new);
    }

    public static synchronized ComponentName start(Intent intent) {
        ServiceRecord record = find(intent);
        if (record == null) return null;
        record.start(Intents.copy(intent));
        return record.name;
    }

    public static synchronized boolean stop(Intent intent) {
        ServiceRecord record = find(intent);
        return record != null && record.stop();
    }

    public static synchronized boolean stopSelf(Service service, int startId) {
        for (ServiceRecord record : records.values()) {
            if (record.service() == service) return record.stopAfter(startId);
        }
        return false;
    }

    public static synchronized boolean bind(Intent intent, int flags, Executor executor, ServiceConnection connection) {
        if (connection == null) throw new IllegalArgumentException("connection is null");
        ServiceRecord record = find(intent);
        connections.add(connection);
        if (record != null) record.bind(
            Intents.copy(intent),
            (flags & Context.BIND_AUTO_CREATE) != 0,
            executor,
            connection
        );
        return record != null;
    }

    public static synchronized void unbind(ServiceConnection connection) {
        if (!connections.remove(connection)) throw new IllegalArgumentException(
            "Service not registered: " + connection
        );
        for (ServiceRecord record : records.values()) record.unbind(connection);
    }

    public static synchronized IBinder peek(Intent intent) {
        ServiceRecord record = find(intent);
        return record == null ? null : record.peek(intent);
    }

    public static synchronized List<Service> running() {
        List<Service> services = new ArrayList<>();
        for (ServiceRecord record : records.values()) {
            if (record.service() != null) services.add(record.service());
        }
        return services;
    }

    public static synchronized List<ActivityManager.RunningServiceInfo> describe() {
        List<ActivityManager.RunningServiceInfo> infos = new ArrayList<>();
        for (ServiceRecord record : records.values()) {
            if (record.isAlive()) infos.add(record.describe());
        }
        return infos;
    }
}
