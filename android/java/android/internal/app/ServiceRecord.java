package android.internal.app;

import android.app.ActivityManager;
import android.app.ActivityThread;
import android.app.Service;
import android.content.ComponentName;
import android.content.Intent;
import android.content.ServiceConnection;
import android.internal.AppProcess;
import android.internal.storage.Preferences;
import android.os.IBinder;
import android.os.Process;
import android.os.SystemClock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;

/**
 * The state of one service. It is alive while it is started, or bound by a client that asked to create it. The state
 * changes at once, under the monitor of Services. The service's own methods are posted to the main thread.
 */
final class ServiceRecord {

    private record Client(ServiceConnection connection, Executor executor, Intent intent, boolean keepsAlive) {}

    /** What a service has answered to equal intents. It is asked only once. */
    private static final class Binding {

        Intent intent;
        IBinder binder;
        boolean hasAnswered;
        boolean isInUse;
        boolean wantsRebind;
    }

    /** One life, from onCreate to onDestroy. */
    private static final class Life {

        final long since = SystemClock.uptimeMillis();
        final Map<Intent.FilterComparison, Binding> bindings = new HashMap<>();
        volatile Service service;
        boolean isStarted;
        int lastStartId;
    }

    final ComponentName name;
    private final List<Client> clients = new CopyOnWriteArrayList<>();
    /** It is null between lives. */
    private Life life;

    ServiceRecord(ComponentName name) {
        this.name = name;
    }

    boolean isAlive() {
        return life != null;
    }

    Service service() {
        return life == null ? null : life.service;
    }

    private static void post(Runnable call) {
        MainLoop.HANDLER.post(call);
    }

    private void create(Intent intent) {
        if (life != null) return;
        Life born = new Life();
        life = born;
        post(() -> {
            born.service = ActivityThread.get().newService(name.getClassName(), intent);
            born.service.onCreate();
        });
        clients.forEach(this::connect);
    }

    void start(Intent intent) {
        create(intent);
        Life current = life;
        current.isStarted = true;
        int startId = ++current.lastStartId;
        post(() -> {
            current.service.onStartCommand(intent, 0, startId);
            Preferences.saveAll();
        });
    }

    boolean stop() {
        if (life == null) return false;
        life.isStarted = false;
        endIfUnneeded();
        return true;
    }

    /** Stops unless it has been started again since. A negative ID stands for the latest. */
    boolean stopAfter(int startId) {
        return (startId < 0 || startId == life.lastStartId) && stop();
    }

    void bind(Intent intent, boolean keepsAlive, Executor executor, ServiceConnection connection) {
        boolean isConnected = clients
            .stream()
            .anyMatch(other -> other.connection == connection && other.intent.filterEquals(intent));
        Client client = new Client(connection, executor, intent, keepsAlive);
        clients.add(client);
        if (life == null && keepsAlive) create(intent);
        else if (life != null && !isConnected) connect(client);
    }

    private void connect(Client client) {
        Life current = life;
        Binding binding = current.bindings.computeIfAbsent(new Intent.FilterComparison(client.intent), key ->
            new Binding()
        );
        boolean wasInUse = binding.isInUse;
        binding.isInUse = true;
        if (binding.intent == null) binding.intent = client.intent;
        post(() -> {
            if (!binding.hasAnswered) {
                binding.binder = current.service.onBind(binding.intent);
                binding.hasAnswered = true;
            } else if (!wasInUse && binding.wantsRebind) {
                binding.wantsRebind = false;
                current.service.onRebind(binding.intent);
            }
            client.executor.execute(() -> announce(client, binding.binder));
        });
    }

    private void announce(Client client, IBinder binder) {
        if (clients.stream().noneMatch(other -> other == client)) return;
        if (binder == null) client.connection.onNullBinding(name);
        else client.connection.onServiceConnected(name, binder);
    }

    void unbind(ServiceConnection connection) {
        if (!clients.removeIf(client -> client.connection == connection) || life == null) return;
        for (Binding binding : life.bindings.values()) {
            if (clients.stream().noneMatch(client -> client.intent.filterEquals(binding.intent))) release(binding);
        }
        endIfUnneeded();
    }

    private void release(Binding binding) {
        if (!binding.isInUse) return;
        binding.isInUse = false;
        Life current = life;
        post(() -> binding.wantsRebind = current.service.onUnbind(binding.intent));
    }

    private void endIfUnneeded() {
        if (life.isStarted || clients.stream().anyMatch(Client::keepsAlive)) return;
        for (Client client : clients) client.executor.execute(() -> client.connection.onServiceDisconnected(name));
        life.bindings.values().forEach(this::release);
        Life ended = life;
        life = null;
        post(() -> {
            ended.service.onDestroy();
            ended.service.stopForeground(Service.STOP_FOREGROUND_REMOVE);
            Broadcasts.forget(ended.service);
            Preferences.saveAll();
        });
    }

    IBinder peek(Intent intent) {
        Binding binding = life == null ? null : life.bindings.get(new Intent.FilterComparison(intent));
        return binding == null ? null : binding.binder;
    }

    ActivityManager.RunningServiceInfo describe() {
        ActivityManager.RunningServiceInfo info = new ActivityManager.RunningServiceInfo();
        info.service = name;
        info.pid = Process.myPid();
        info.uid = Process.myUid();
        info.process = AppProcess.name();
        info.started = life.isStarted;
        info.foreground = life.service != null && life.service.isInForeground();
        info.activeSince = life.since;
        info.clientCount = clients.size();
        return info;
    }
}
