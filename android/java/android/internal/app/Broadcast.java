package android.internal.app;

import android.app.Activity;
import android.app.ActivityThread;
import android.app.ReceiverRestrictedContext;
import android.content.BroadcastReceiver;
import android.content.BroadcastReceiver.PendingResult;
import android.content.Context;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.ResolveInfo;
import android.internal.app.AppPackage.Kind;
import android.internal.storage.Preferences;
import android.os.Build;
import android.os.Bundle;
import android.os.Handler;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** One broadcast on its way to the receivers that take it. */
public final class Broadcast {

    /** A receiver. Given a result, it is run on its own thread. */
    private record Target(int priority, Consumer<PendingResult> deliver) {}

    private final Intent intent;
    private final List<Target> targets = new ArrayList<>();

    /** The receivers need the permission, unless it is null. */
    public Broadcast(Intent sent, String permission) {
        intent = Intents.copy(sent);
        boolean isForUs = intent.getPackage() == null || intent.getPackage().equals(AppPackage.name());
        if (!isForUs || (permission != null && !Permissions.isGranted(permission))) return;
        String type = Intents.typeOf(intent);
        if (intent.getComponent() == null) {
            for (Broadcasts.Registration to : Broadcasts.matching(intent, type))
                targets.add(new Target(to.filter().getPriority(), result -> Broadcasts.deliver(to, intent, result)));
        }
        if (reachesManifest()) {
            for (ResolveInfo to : Components.resolve(Kind.RECEIVER, intent, type, 0))
                targets.add(
                    new Target(to.priority, result ->
                        MainLoop.HANDLER.post(() -> callDeclared(to.activityInfo, result))
                    )
                );
        }
        targets.sort((a, b) -> Integer.compare(b.priority, a.priority));
    }

    /** Since Android 8, a receiver in the manifest gets only what is addressed to its app. */
    private boolean reachesManifest() {
        if ((intent.getFlags() & Intent.FLAG_RECEIVER_REGISTERED_ONLY) != 0) return false;
        return (
            intent.getComponent() != null ||
            intent.getPackage() != null ||
            AppPackage.targetSdk() < Build.VERSION_CODES.O
        );
    }

    private void callDeclared(ActivityInfo info, PendingResult result) {
        ActivityThread thread = ActivityThread.get();
        Intent addressed = new Intent(intent).setClassName(info.packageName, info.name);
        Broadcasts.call(
            thread.newReceiver(info.name, addressed),
            new ReceiverRestrictedContext(thread.context()),
            addressed,
            result
        );
        Preferences.saveAll();
    }

    public void send() {
        send(Activity.RESULT_OK);
    }

    /** Each receiver finds the code as its result. */
    public void send(int code) {
        for (Target target : targets)
            target.deliver.accept(new PendingResult(code, null, null, false, false, done -> {}));
    }

    /** Each receiver gets the result of the one before. The last, which may be null, gets it even after an abort. */
    public void sendInOrder(
        Context context,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    ) {
        Consumer<PendingResult> end = result -> {
            if (last != null) MainLoop.orMain(handler).post(() ->
                Broadcasts.call(last, context, intent, following(result, false, done -> {}))
            );
        };
        goOn(targets.iterator(), new PendingResult(code, data, extras, true, false, null), end);
    }

    private void goOn(Iterator<Target> rest, PendingResult before, Consumer<PendingResult> end) {
        boolean mayAbort = (intent.getFlags() & Intent.FLAG_RECEIVER_NO_ABORT) == 0;
        if (!rest.hasNext() || (mayAbort && before.getAbortBroadcast())) {
            end.accept(before);
            return;
        }
        rest.next().deliver.accept(following(before, true, result -> goOn(rest, result, end)));
    }

    private static PendingResult following(
        PendingResult before,
        boolean isOrdered,
        Consumer<PendingResult> whenFinished
    ) {
        return new PendingResult(
            before.getResultCode(),
            before.getResultData(),
            before.getResultExtras(false),
            isOrdered,
            false,
            whenFinished
        );
    }
}
