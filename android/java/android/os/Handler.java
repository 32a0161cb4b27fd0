package android.os;

import android.util.Printer;
import java.util.Objects;

public class Handler {

    public interface Callback {
        boolean handleMessage(Message message);
    }

    private final Looper looper;
    private final Callback callback;
    private final boolean isAsynchronous;
    /** What all of its messengers share, so that they are equal. */
    final Messenger.Endpoint endpoint = new Messenger.Endpoint(this);

    public Handler() {
        this(looperOfThread());
    }

    public Handler(Callback callback) {
        this(looperOfThread(), callback);
    }

    public Handler(Looper looper) {
        this(looper, null);
    }

    public Handler(Looper looper, Callback callback) {
        this(looper, callback, false);
    }

    /** Not in the API, but libraries find it by reflection. */
    public Handler(Looper looper, Callback callback, boolean async) {
        this.looper = Objects.requireNonNull(looper, "looper must not be null");
        this.callback = callback;
        isAsynchronous = async;
    }

    private static Looper looperOfThread() {
        Looper looper = Looper.myLooper();
        if (looper != null) return looper;
        throw new RuntimeException(
            "Can't create handler inside thread " + Thread.currentThread() + " that has not called Looper.prepare()"
        );
    }

    public static Handler createAsync(Looper looper) {
        return new Handler(looper, null, true);
    }

    public static Handler createAsync(Looper looper, Callback callback) {
        return new Handler(looper, Objects.requireNonNull(callback, "callback must not be null"), true);
    }

    public final Looper getLooper() {
        return looper;
    }

    public void handleMessage(Message message) {}

    public void dispatchMessage(Message message) {
        if (message.callback != null) {
            message.callback.run();
        } else if (callback == null || !callback.handleMessage(message)) {
            handleMessage(message);
        }
    }

    public String getMessageName(Message message) {
        return message.callback != null
            ? message.callback.getClass().getName()
            : "0x" + Integer.toHexString(message.what);
    }

    public final Message obtainMessage() {
        return Message.obtain(this);
    }

    public final Message obtainMessage(int what) {
        return Message.obtain(this, what);
    }

    public final Message obtainMessage(int what, Object obj) {
        return Message.obtain(this, what, obj);
    }

    public final Message obtainMessage(int what, int arg1, int arg2) {
        return Message.obtain(this, what, arg1, arg2);
    }

    public final Message obtainMessage(int what, int arg1, int arg2, Object obj) {
        return Message.obtain(this, what, arg1, arg2, obj);
    }

    private Message messageFor(Runnable task, Object token) {
        Message message = Message.obtain(this, task);
        message.obj = token;
        return message;
    }

    public final boolean post(Runnable task) {
        return postDelayed(task, null, 0);
    }

    public final boolean postDelayed(Runnable task, long delayMillis) {
        return postDelayed(task, null, delayMillis);
    }

    public final boolean postDelayed(Runnable task, Object token, long delayMillis) {
        return sendMessageDelayed(messageFor(task, token), delayMillis);
    }

    public final boolean postAtTime(Runnable task, long uptimeMillis) {
        return postAtTime(task, null, uptimeMillis);
    }

    public final boolean postAtTime(Runnable task, Object token, long uptimeMillis) {
        return sendMessageAtTime(messageFor(task, token), uptimeMillis);
    }

    public final boolean postAtFrontOfQueue(Runnable task) {
        return sendMessageAtFrontOfQueue(messageFor(task, null));
    }

    public final boolean sendEmptyMessage(int what) {
        return sendMessage(obtainMessage(what));
    }

    public final boolean sendEmptyMessageDelayed(int what, long delayMillis) {
        return sendMessageDelayed(obtainMessage(what), delayMillis);
    }

    public final boolean sendEmptyMessageAtTime(int what, long uptimeMillis) {
        return sendMessageAtTime(obtainMessage(what), uptimeMillis);
    }

    public final boolean sendMessage(Message message) {
        return sendMessageDelayed(message, 0);
    }

    public final boolean sendMessageDelayed(Message message, long delayMillis) {
        return sendMessageAtTime(message, SystemClock.uptimeMillis() + Math.max(delayMillis, 0));
    }

    public boolean sendMessageAtTime(Message message, long uptimeMillis) {
        return enqueue(message, uptimeMillis);
    }

    public final boolean sendMessageAtFrontOfQueue(Message message) {
        return enqueue(message, 0);
    }

    private boolean enqueue(Message message, long when) {
        if (isAsynchronous) message.setAsynchronous(true);
        return looper.getQueue().enqueue(message, this, when);
    }

    /** A null token stands for any. */
    private boolean owns(Message message, Object token) {
        return message.target == this && (token == null || message.obj == token);
    }

    public final boolean hasMessages(int what) {
        return hasMessages(what, null);
    }

    public final boolean hasMessages(int what, Object obj) {
        return looper.getQueue().has(message -> owns(message, obj) && message.what == what);
    }

    public final boolean hasCallbacks(Runnable task) {
        return looper.getQueue().has(message -> owns(message, null) && message.callback == task);
    }

    public final void removeMessages(int what) {
        removeMessages(what, null);
    }

    public final void removeMessages(int what, Object obj) {
        looper.getQueue().remove(message -> owns(message, obj) && message.what == what);
    }

    public final void removeCallbacks(Runnable task) {
        removeCallbacks(task, null);
    }

    public final void removeCallbacks(Runnable task, Object token) {
        if (task != null) looper.getQueue().remove(message -> owns(message, token) && message.callback == task);
    }

    public final void removeCallbacksAndMessages(Object token) {
        looper.getQueue().remove(message -> owns(message, token));
    }

    public final void dump(Printer out, String prefix) {
        out.println(prefix + this + " @ " + SystemClock.uptimeMillis());
        looper.dump(out, prefix + "  ");
    }

    @Override
    public String toString() {
        return String.format("Handler (%s) {%x}", getClass().getName(), System.identityHashCode(this));
    }
}
