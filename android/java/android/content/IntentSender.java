package android.content;

import android.app.PendingIntent;
import android.internal.SimpleCreator;
import android.os.Bundle;
import android.os.Handler;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.UserHandle;
import android.util.AndroidException;

public class IntentSender implements Parcelable {

    public static class SendIntentException extends AndroidException {

        public SendIntentException() {}

        public SendIntentException(String message) {
            super(message);
        }

        public SendIntentException(Exception cause) {
            super(cause);
        }
    }

    public interface OnFinished {
        void onSendFinished(IntentSender sender, Intent intent, int code, String data, Bundle extras);
    }

    private final PendingIntent target;

    /** Not in the API. */
    public IntentSender(PendingIntent target) {
        this.target = target;
    }

    private IntentSender(Parcel in) {
        this(PendingIntent.readPendingIntentOrNullFromParcel(in));
    }

    public void sendIntent(Context context, int code, Intent fillIn, OnFinished onFinished, Handler handler)
        throws SendIntentException {
        sendIntent(context, code, fillIn, onFinished, handler, null);
    }

    public void sendIntent(
        Context context,
        int code,
        Intent fillIn,
        OnFinished onFinished,
        Handler handler,
        String permission
    ) throws SendIntentException {
        PendingIntent.OnFinished relay = (sent, intent, result, data, extras) ->
            onFinished.onSendFinished(this, intent, result, data, extras);
        try {
            target.send(context, code, fillIn, onFinished == null ? null : relay, handler, permission);
        } catch (PendingIntent.CanceledException e) {
            throw new SendIntentException();
        }
    }

    public String getCreatorPackage() {
        return target.getCreatorPackage();
    }

    public String getTargetPackage() {
        return target.getCreatorPackage();
    }

    public int getCreatorUid() {
        return target.getCreatorUid();
    }

    public UserHandle getCreatorUserHandle() {
        return target.getCreatorUserHandle();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof IntentSender sender && sender.target.equals(target);
    }

    @Override
    public int hashCode() {
        return target.hashCode();
    }

    public static void writeIntentSenderOrNullToParcel(IntentSender sender, Parcel out) {
        PendingIntent.writePendingIntentOrNullToParcel(sender == null ? null : sender.target, out);
    }

    public static IntentSender readIntentSenderOrNullFromParcel(Parcel in) {
        PendingIntent target = PendingIntent.readPendingIntentOrNullFromParcel(in);
        return target == null ? null : new IntentSender(target);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        target.writeToParcel(out, flags);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<IntentSender> CREATOR = new SimpleCreator<>(
        IntentSender::new,
        IntentSender[]::new
    );
}
