package android.widget;

import android.content.Context;
import android.os.Handler;
import android.os.Looper;
import android.util.Log;
import android.view.View;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** A short message for the user. With no screen to show it on, it goes to the log, under the tag "Toast". */
public class Toast {

    public static final int LENGTH_SHORT = 0;
    public static final int LENGTH_LONG = 1;

    private static final int SHORT_MILLIS = 2000;
    private static final int LONG_MILLIS = 3500;

    public abstract static class Callback {

        public void onToastShown() {}

        public void onToastHidden() {}
    }

    private final Context context;
    private final Handler handler;
    private final List<Callback> callbacks = new CopyOnWriteArrayList<>();
    private final Runnable hide = () -> callbacks.forEach(Callback::onToastHidden);
    private CharSequence text;
    private int duration;
    private int gravity;
    private int xOffset;
    private int yOffset;
    private float horizontalMargin;
    private float verticalMargin;

    public Toast(Context context) {
        this.context = Objects.requireNonNull(context);
        handler = new Handler(
            Objects.requireNonNull(Looper.myLooper(), "Can't toast on a thread that has not called Looper.prepare()")
        );
    }

    public static Toast makeText(Context context, CharSequence text, int duration) {
        Toast toast = new Toast(context);
        toast.setText(text);
        toast.setDuration(duration);
        return toast;
    }

    public static Toast makeText(Context context, int textId, int duration) {
        return makeText(context, context.getText(textId), duration);
    }

    public void setText(CharSequence text) {
        this.text = text;
    }

    public void setText(int textId) {
        setText(context.getText(textId));
    }

    public int getDuration() {
        return duration;
    }

    public void setDuration(int duration) {
        this.duration = duration;
    }

    public void setGravity(int gravity, int xOffset, int yOffset) {
        this.gravity = gravity;
        this.xOffset = xOffset;
        this.yOffset = yOffset;
    }

    public void setMargin(float horizontal, float vertical) {
        horizontalMargin = horizontal;
        verticalMargin = vertical;
    }

    public int getGravity() {
        return gravity;
    }

    public int getXOffset() {
        return xOffset;
    }

    public int getYOffset() {
        return yOffset;
    }

    public float getHorizontalMargin() {
        return horizontalMargin;
    }

    public float getVerticalMargin() {
        return verticalMargin;
    }

    /** A toast of text has no view. */
    public View getView() {
        return null;
    }

    public void addCallback(Callback callback) {
        callbacks.add(Objects.requireNonNull(callback));
    }

    public void removeCallback(Callback callback) {
        callbacks.remove(callback);
    }

    public void show() {
        if (text == null) throw new IllegalStateException("You must either set a text or a view");
        Log.i("Toast", text.toString());
        if (callbacks.isEmpty()) return;
        handler.post(() -> callbacks.forEach(Callback::onToastShown));
        handler.postDelayed(hide, duration == LENGTH_LONG ? LONG_MILLIS : SHORT_MILLIS);
    }

    public void cancel() {
        if (!handler.hasCallbacks(hide)) return;
        handler.removeCallbacks(hide);
        handler.post(hide);
    }
}
