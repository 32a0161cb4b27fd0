package android.app;

import android.content.ActivityNotFoundException;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentSender;
import android.internal.SimpleCreator;
import android.internal.app.Activities;
import android.internal.app.AppPackage;
import android.internal.app.Broadcast;
import android.internal.app.Intents;
import android.internal.app.MainLoop;
import android.internal.app.Services;
import android.os.Binder;
import android.os.Build;
import android.os.Bundle;
import android.os.Handler;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.Process;
import android.os.UserHandle;
import android.util.AndroidException;
import android.util.Log;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

public final class PendingIntent implements Parcelable {

    public static final int FLAG_MUTABLE = 0x2000000;
    public static final int FLAG_IMMUTABLE = 0x4000000;
    public static final int FLAG_UPDATE_CURRENT = 0x8000000;
    public static final int FLAG_CANCEL_CURRENT = 0x10000000;
    public static final int FLAG_NO_CREATE = 0x20000000;
    public static final int FLAG_ONE_SHOT = 0x40000000;

    public static class CanceledException extends AndroidException {

        public CanceledException() {}

        public CanceledException(String message) {
            super(message);
        }

        public CanceledException(Exception cause) {
            super(cause);
        }
    }

    public interface OnFinished {
        void onSendFinished(PendingIntent sent, Intent intent, int code, String data, Bundle extras);
    }

    private enum Kind {
        ACTIVITY,
        BROADCAST,
        SERVICE,
        FOREGROUND_SERVICE
    }

    /** What makes two requests give the same token. The extras are no part of it. */
    private record Key(Kind kind, int requestCode, Intent.FilterComparison intent, int flags) {}

    /** What all copies of a pending intent share. It is a binder so that a parcel can carry it. */
    private static final class Token extends Binder {

        Key key;
        volatile Intent[] intents;
        volatile boolean isCancelled;
    }

    private static final int LOOKUP_FLAGS = FLAG_NO_CREATE | FLAG_CANCEL_CURRENT | FLAG_UPDATE_CURRENT;
    private static final Map<Key, Token> tokens = new HashMap<>();

    private final Token token;

    private PendingIntent(Token token) {
        this.token = token;
    }

    private PendingIntent(Parcel in) {
        this((Token) in.readStrongBinder());
    }

    public static PendingIntent getActivity(Context context, int requestCode, Intent intent, int flags) {
        return get(Kind.ACTIVITY, requestCode, flags, intent);
    }

    public static PendingIntent getActivity(
        Context context,
        int requestCode,
        Intent intent,
        int flags,
        Bundle options
    ) {
        return get(Kind.ACTIVITY, requestCode, flags, intent);
    }

    public static PendingIntent getActivities(Context context, int requestCode, Intent[] intents, int flags) {
        return get(Kind.ACTIVITY, requestCode, flags, intents);
    }

    public static PendingIntent getActivities(
        Context context,
        int requestCode,
        Intent[] intents,
        int flags,
        Bundle options
    ) {
        return get(Kind.ACTIVITY, requestCode, flags, intents);
    }

    public static PendingIntent getBroadcast(Context context, int requestCode, Intent intent, int flags) {
        return get(Kind.BROADCAST, requestCode, flags, intent);
    }

    public static PendingIntent getService(Context context, int requestCode, Intent intent, int flags) {
        return get(Kind.SERVICE, requestCode, flags, intent);
    }

    public static PendingIntent getForegroundService(Context context, int requestCode, Intent intent, int flags) {
        return get(Kind.FOREGROUND_SERVICE, requestCode, flags, intent);
    }

    private static PendingIntent get(Kind kind, int requestCode, int flags, Intent... given) {
        checkMutability(flags);
        Intent[] intents = new Intent[given.length];
        Arrays.setAll(intents, i -> Intents.copy(given[i]));
        Key key = new Key(
            kind,
            requestCode,
            new Intent.FilterComparison(intents[intents.length - 1]),
            flags & ~LOOKUP_FLAGS
        );
        synchronized (tokens) {
            Token token = tokens.get(key);
            if (token != null && (flags & FLAG_CANCEL_CURRENT) != 0) {
                new PendingIntent(token).cancel();
                token = null;
            }
            if (token == null && (flags & FLAG_NO_CREATE) != 0) return null;
            if (token == null) {
                token = new Token();
                token.key = key;
                token.intents = intents;
                tokens.put(key, token);
            }
            if ((flags & FLAG_UPDATE_CURRENT) != 0) token.intents = intents;
            return new PendingIntent(token);
        }
    }

    private static void checkMutability(int flags) {
        int stated = flags & (FLAG_IMMUTABLE | FLAG_MUTABLE);
        if (stated == (FLAG_IMMUTABLE | FLAG_MUTABLE)) throw new IllegalArgumentException(
            "Cannot set both FLAG_IMMUTABLE and FLAG_MUTABLE for PendingIntent"
        );
        if (stated == 0 && AppPackage.targetSdk() >= Build.VERSION_CODES.S) throw new IllegalArgumentException(
            "An app for Android 12 or later must give FLAG_IMMUTABLE or FLAG_MUTABLE"
        );
    }

    public void cancel() {
        synchronized (tokens) {
            token.isCancelled = true;
            tokens.remove(token.key, token);
        }
    }

    public void send() throws CanceledException {
        send(null, 0, null, null, null);
    }

    public void send(int code) throws CanceledException {
        send(null, code, null, null, null);
    }

    public void send(Bundle options) throws CanceledException {
        send();
    }

    public void send(Context context, int code, Intent fillIn) throws CanceledException {
        send(context, code, fillIn, null, null);
    }

    public void send(int code, OnFinished onFinished, Handler handler) throws CanceledException {
        send(null, code, null, onFinished, handler);
    }

    public void send(Context context, int code, Intent fillIn, OnFinished onFinished, Handler handler)
        throws CanceledException {
        send(context, code, fillIn, onFinished, handler, null);
    }

    public void send(
        Context context,
        int code,
        Intent fillIn,
        OnFinished onFinished,
        Handler handler,
        String permission,
        Bundle options
    ) throws CanceledException {
        send(context, code, fillIn, onFinished, handler, permission);
    }

    public void send(
        Context context,
        int code,
        Intent fillIn,
        OnFinished onFinished,
        Handler handler,
        String permission
    ) throws CanceledException {
        if (token.isCancelled) throw new CanceledException();
        if ((token.key.flags & FLAG_ONE_SHOT) != 0) cancel();
        Intent[] intents = token.intents.clone();
        Intent intent = new Intent(intents[intents.length - 1]);
        if (fillIn != null && !isImmutable()) intent.fillIn(fillIn, token.key.flags);
        intents[intents.length - 1] = intent;
        if (isBroadcast()) {
            broadcast(intent, permission, code, onFinished, handler);
            return;
        }
        if (isActivity()) startActivities(intents);
        else Services.start(intent);
        if (onFinished != null) MainLoop.orMain(handler).post(() ->
            onFinished.onSendFinished(this, intent, code, null, null)
        );
    }

    private static void startActivities(Intent[] intents) {
        try {
            for (Intent intent : intents) Activities.start(intent);
        } catch (ActivityNotFoundException e) {
            Log.w("PendingIntent", e.getMessage());
        }
    }

    private void broadcast(Intent intent, String permission, int code, OnFinished onFinished, Handler handler) {
        Broadcast broadcast = new Broadcast(intent, permission);
        if (onFinished == null) {
            broadcast.send(code);
            return;
        }
        BroadcastReceiver last = new BroadcastReceiver() {
            @Override
            public void onReceive(Context context, Intent received) {
                onFinished.onSendFinished(
                    PendingIntent.this,
                    received,
                    getResultCode(),
                    getResultData(),
                    getResultExtras(false)
                );
            }
        };
        broadcast.sendInOrder(null, last, handler, code, null, null);
    }

    public IntentSender getIntentSender() {
        return new IntentSender(this);
    }

    public String getCreatorPackage() {
        return AppPackage.name();
    }

    public String getTargetPackage() {
        return AppPackage.name();
    }

    public int getCreatorUid() {
        return Process.myUid();
    }

    public UserHandle getCreatorUserHandle() {
        return Process.myUserHandle();
    }

    public boolean isImmutable() {
        return (token.key.flags & FLAG_IMMUTABLE) != 0;
    }

    public boolean isActivity() {
        return token.key.kind == Kind.ACTIVITY;
    }

    public boolean isBroadcast() {
        return token.key.kind == Kind.BROADCAST;
    }

    public boolean isService() {
        return token.key.kind == Kind.SERVICE;
    }

    public boolean isForegroundService() {
        return token.key.kind == Kind.FOREGROUND_SERVICE;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PendingIntent pending && pending.token == token;
    }

    @Override
    public int hashCode() {
        return token.hashCode();
    }

    @Override
    public String toString() {
        return "PendingIntent{" + Integer.toHexString(hashCode()) + " " + token.key.kind + "}";
    }

    public static void writePendingIntentOrNullToParcel(PendingIntent pending, Parcel out) {
        out.writeStrongBinder(pending == null ? null : pending.token);
    }

    public static PendingIntent readPendingIntentOrNullFromParcel(Parcel in) {
        return in.readStrongBinder() instanceof Token token ? new PendingIntent(token) : null;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeStrongBinder(token);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<PendingIntent> CREATOR = new SimpleCreator<>(
        PendingIntent::new,
        PendingIntent[]::new
    );
}
