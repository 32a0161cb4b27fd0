package android.app;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.ContextWrapper;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.ReceiverCallNotAllowedException;
import android.content.ServiceConnection;
import android.os.Handler;

/** Not in the API. The context of a receiver from the manifest, which lives too briefly to listen or to bind. */
public final class ReceiverRestrictedContext extends ContextWrapper {

    public ReceiverRestrictedContext(Context base) {
        super(base);
    }

    private static BroadcastReceiver none(BroadcastReceiver receiver) {
        if (receiver != null) throw new ReceiverCallNotAllowedException(
            "BroadcastReceiver components are not allowed to register to receive intents"
        );
        return null;
    }

    @Override
    public Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter) {
        return super.registerReceiver(none(receiver), filter);
    }

    @Override
    public Intent registerReceiver(
        BroadcastReceiver receiver,
        IntentFilter filter,
        String permission,
        Handler handler
    ) {
        return super.registerReceiver(none(receiver), filter, permission, handler);
    }

    @Override
    public boolean bindService(Intent service, ServiceConnection connection, int flags) {
        throw new ReceiverCallNotAllowedException("BroadcastReceiver components are not allowed to bind to services");
    }
}
