package android.content;

import android.app.ActivityThread;
import android.internal.app.MainLoop;
import android.text.TextUtils;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;

/** The clipboard is the app's own. It is not the host's. */
public class ClipboardManager extends android.text.ClipboardManager {

    public interface OnPrimaryClipChangedListener {
        void onPrimaryClipChanged();
    }

    private static final Set<OnPrimaryClipChangedListener> listeners = new CopyOnWriteArraySet<>();
    private static volatile ClipData primary;

    private ClipboardManager() {}

    private static void change(ClipData clip) {
        primary = clip;
        MainLoop.HANDLER.post(() -> listeners.forEach(OnPrimaryClipChangedListener::onPrimaryClipChanged));
    }

    public void setPrimaryClip(ClipData clip) {
        change(new ClipData(clip));
    }

    public void clearPrimaryClip() {
        change(null);
    }

    public ClipData getPrimaryClip() {
        ClipData clip = primary;
        return clip == null ? null : new ClipData(clip);
    }

    public ClipDescription getPrimaryClipDescription() {
        ClipData clip = primary;
        return clip == null ? null : clip.getDescription();
    }

    public boolean hasPrimaryClip() {
        return primary != null;
    }

    public void addPrimaryClipChangedListener(OnPrimaryClipChangedListener listener) {
        listeners.add(listener);
    }

    public void removePrimaryClipChangedListener(OnPrimaryClipChangedListener listener) {
        listeners.remove(listener);
    }

    @Override
    public CharSequence getText() {
        ClipData clip = primary;
        return clip == null ? null : clip.getItemAt(0).coerceToText(ActivityThread.get().context());
    }

    @Override
    public void setText(CharSequence text) {
        setPrimaryClip(ClipData.newPlainText(null, text));
    }

    @Override
    public boolean hasText() {
        ClipData clip = primary;
        return clip != null && !TextUtils.isEmpty(clip.getItemAt(0).getText());
    }
}
