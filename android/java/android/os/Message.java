package android.os;

import android.internal.SimpleCreator;
import java.util.StringJoiner;

/** Messages are not pooled, since allocation is cheap. A recycled one is emptied, and cannot be sent again. */
public final class Message implements Parcelable {

    public static final Creator<Message> CREATOR = new SimpleCreator<>(Message::read, Message[]::new);
    private static final int NO_UID = -1;

    public int what;
    public int arg1;
    public int arg2;
    public Object obj;
    public Messenger replyTo;
    public int sendingUid = NO_UID;

    /** Null for a barrier. */
    Handler target;
    Runnable callback;
    long when;
    /** Orders the messages of a queue that are due at the same time. */
    long sequence;
    /** Whether it has been sent or recycled. */
    boolean isSpent;
    private Bundle data;
    private boolean isAsynchronous;

    public Message() {}

    public static Message obtain() {
        return new Message();
    }

    public static Message obtain(Message original) {
        Message copy = obtain(original.target, original.callback);
        copy.copyFrom(original);
        copy.isAsynchronous = false;
        return copy;
    }

    public static Message obtain(Handler target) {
        return obtain(target, 0);
    }

    public static Message obtain(Handler target, Runnable callback) {
        Message message = obtain(target);
        message.callback = callback;
        return message;
    }

    public static Message obtain(Handler target, int what) {
        return obtain(target, what, null);
    }

    public static Message obtain(Handler target, int what, Object obj) {
        return obtain(target, what, 0, 0, obj);
    }

    public static Message obtain(Handler target, int what, int arg1, int arg2) {
        return obtain(target, what, arg1, arg2, null);
    }

    public static Message obtain(Handler target, int what, int arg1, int arg2, Object obj) {
        Message message = new Message();
        message.target = target;
        message.what = what;
        message.arg1 = arg1;
        message.arg2 = arg2;
        message.obj = obj;
        return message;
    }

    public void copyFrom(Message other) {
        what = other.what;
        arg1 = other.arg1;
        arg2 = other.arg2;
        obj = other.obj;
        replyTo = other.replyTo;
        sendingUid = other.sendingUid;
        isAsynchronous = other.isAsynchronous;
        data = other.data == null ? null : new Bundle(other.data);
    }

    public void recycle() {
        if (isSpent) throw new IllegalStateException("This message cannot be recycled because it is still in use.");
        discard();
    }

    void discard() {
        what = 0;
        arg1 = 0;
        arg2 = 0;
        obj = null;
        replyTo = null;
        sendingUid = NO_UID;
        target = null;
        callback = null;
        when = 0;
        data = null;
        isAsynchronous = false;
        isSpent = true;
    }

    public long getWhen() {
        return when;
    }

    public Handler getTarget() {
        return target;
    }

    public void setTarget(Handler target) {
        this.target = target;
    }

    public Runnable getCallback() {
        return callback;
    }

    public Bundle getData() {
        if (data == null) data = new Bundle();
        return data;
    }

    public Bundle peekData() {
        return data;
    }

    public void setData(Bundle data) {
        this.data = data;
    }

    public void sendToTarget() {
        target.sendMessage(this);
    }

    public boolean isAsynchronous() {
        return isAsynchronous;
    }

    public void setAsynchronous(boolean async) {
        isAsynchronous = async;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ", "{ ", " }");
        text.add("when=" + (when - SystemClock.uptimeMillis()) + "ms");
        if (target == null) return text.add("barrier=" + arg1).toString();
        text.add(callback != null ? "callback=" + callback.getClass().getName() : "what=" + what);
        if (arg1 != 0) text.add("arg1=" + arg1);
        if (arg2 != 0) text.add("arg2=" + arg2);
        if (obj != null) text.add("obj=" + obj);
        return text.add("target=" + target.getClass().getName()).toString();
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        if (callback != null) throw new RuntimeException("Can't marshal callbacks across processes.");
        if (obj != null && !(obj instanceof Parcelable)) {
            throw new RuntimeException("Can't marshal non-Parcelable objects across processes.");
        }
        out.writeIntArray(new int[] { what, arg1, arg2, sendingUid });
        out.writeParcelable((Parcelable) obj, flags);
        out.writeLong(when);
        out.writeBundle(data);
        Messenger.writeMessengerOrNullToParcel(replyTo, out);
    }

    private static Message read(Parcel in) {
        int[] numbers = in.createIntArray();
        Message message = obtain(null, numbers[0], numbers[1], numbers[2], in.readParcelable(null));
        message.sendingUid = numbers[3];
        message.when = in.readLong();
        message.data = in.readBundle();
        message.replyTo = Messenger.readMessengerOrNullFromParcel(in);
        return message;
    }
}
