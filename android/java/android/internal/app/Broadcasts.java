package android.internal.app;

import android.content.BroadcastReceiver;
import android.content.BroadcastReceiver.PendingResult;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.os.BatteryManager;
import android.os.Handler;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** The receivers that the app has registered, and the sticky broadcasts. */
public final class Broadcasts {

    record Registration(
        Context context,
        BroadcastReceiver receiver,
        IntentFilter filter,
        String permission,
        Handler handler
    ) {}

    private static final List<Registration> registrations = new CopyOnWriteArrayList<>();
    private static final List<Intent> stickies = new CopyOnWriteArrayList<>(List.of(BatteryManager.status()));

    private Broadcasts() {}

    /** Returns the first sticky broadcast that fits, or null. The receiver may be null. */
    public static Intent register(
        Context context,
        BroadcastReceiver receiver,
        IntentFilter filter,
        String permission,
        Handler handler
    ) {
        Registration registration = new Registration(
            context,
            receiver,
            new IntentFilter(filter),
            permission,
            MainLoop.orMain(handler)
        );
        if (receiver != null) registrations.add(registration);
        Intent first = null;
        for (Intent sticky : stickies) {
            if (Components.match(filter, sticky, sticky.getType()) < 0) continue;
            if (first == null) first = new Intent(sticky);
            if (receiver != null) deliver(
                registration,
                sticky,
                new PendingResult(0, null, null, false, true, done -> {})
            );
        }
        return first;
    }

    public static void unregister(Context context, BroadcastReceiver receiver) {
        if (
            !registrations.removeIf(r -> r.receiver == receiver && r.context == context)
        ) throw new IllegalArgumentException("Receiver not registered: " + receiver);
    }

    /** Drops what a component has left registered. */
    static void forget(Context context) {
        registrations.removeIf(registration -> registration.context == context);
    }

    public static void stick(Intent intent) {
        unstick(intent);
        stickies.add(Intents.copy(intent));
    }

    public static void unstick(Intent intent) {
        Permissions.require("BROADCAST_STICKY");
        stickies.removeIf(intent::filterEquals);
    }

    /** Returns one registration of each receiver that takes an intent. */
    static List<Registration> matching(Intent intent, String type) {
        List<Registration> found = new ArrayList<>();
        Set<BroadcastReceiver> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Registration r : registrations) {
            boolean senderMay = r.permission == null || Permissions.isGranted(r.permission);
            if (senderMay && Components.match(r.filter, intent, type) >= 0 && seen.add(r.receiver)) found.add(r);
        }
        return found;
    }

    static void deliver(Registration to, Intent intent, PendingResult result) {
        boolean isPosted = to.handler.post(() -> {
            if (registrations.stream().anyMatch(registration -> registration == to)) call(
                to.receiver,
                to.context,
                intent,
                result
            );
            else result.finish();
        });
        if (!isPosted) result.finish();
    }

    /** Runs a receiver, and finishes its result unless it has taken that with goAsync. */
    static void call(BroadcastReceiver receiver, Context context, Intent intent, PendingResult result) {
        receiver.setPendingResult(result);
        try {
            receiver.onReceive(context, Intents.copy(intent));
        } finally {
            if (receiver.getPendingResult() != null) result.finish();
        }
    }
}
