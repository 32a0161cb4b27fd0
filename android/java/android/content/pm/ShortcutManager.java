package android.content.pm;

import android.content.IntentSender;
import android.internal.app.Screen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** It keeps the app's dynamic shortcuts. The device has no launcher that would show or pin them. */
public class ShortcutManager {

    public static final int FLAG_MATCH_MANIFEST = 0x1;
    public static final int FLAG_MATCH_DYNAMIC = 0x2;
    public static final int FLAG_MATCH_PINNED = 0x4;
    public static final int FLAG_MATCH_CACHED = 0x8;

    private static final int MAX_COUNT = 15;
    private static final int ICON_DP = 96;
    private static final Map<String, ShortcutInfo> shortcuts = Collections.synchronizedMap(new LinkedHashMap<>());

    private ShortcutManager() {}

    public boolean setDynamicShortcuts(List<ShortcutInfo> all) {
        removeAllDynamicShortcuts();
        return addDynamicShortcuts(all);
    }

    public boolean addDynamicShortcuts(List<ShortcutInfo> all) {
        long added = all
            .stream()
            .filter(shortcut -> !shortcuts.containsKey(shortcut.getId()))
            .count();
        if (shortcuts.size() + added > MAX_COUNT) throw new IllegalArgumentException(
            "Max number of dynamic shortcuts exceeded"
        );
        for (ShortcutInfo shortcut : all) shortcuts.put(shortcut.getId(), shortcut.published());
        return true;
    }

    public void pushDynamicShortcut(ShortcutInfo shortcut) {
        shortcuts.remove(shortcut.getId());
        if (shortcuts.size() == MAX_COUNT) shortcuts.remove(getDynamicShortcuts().get(0).getId());
        addDynamicShortcuts(List.of(shortcut));
    }

    public boolean updateShortcuts(List<ShortcutInfo> all) {
        for (ShortcutInfo changed : all) {
            ShortcutInfo kept = shortcuts.get(changed.getId());
            if (kept != null) kept.update(changed);
        }
        return true;
    }

    public void removeDynamicShortcuts(List<String> ids) {
        shortcuts.keySet().removeAll(ids);
    }

    public void removeLongLivedShortcuts(List<String> ids) {
        removeDynamicShortcuts(ids);
    }

    public void disableShortcuts(List<String> ids) {
        removeDynamicShortcuts(ids);
    }

    public void disableShortcuts(List<String> ids, CharSequence message) {
        removeDynamicShortcuts(ids);
    }

    public void removeAllDynamicShortcuts() {
        shortcuts.clear();
    }

    public void enableShortcuts(List<String> ids) {}

    public void reportShortcutUsed(String id) {}

    public List<ShortcutInfo> getDynamicShortcuts() {
        return new ArrayList<>(shortcuts.values());
    }

    public List<ShortcutInfo> getPinnedShortcuts() {
        return new ArrayList<>();
    }

    public List<ShortcutInfo> getManifestShortcuts() {
        return new ArrayList<>();
    }

    public List<ShortcutInfo> getShortcuts(int flags) {
        return (flags & FLAG_MATCH_DYNAMIC) != 0 ? getDynamicShortcuts() : new ArrayList<>();
    }

    public int getMaxShortcutCountPerActivity() {
        return MAX_COUNT;
    }

    public int getIconMaxWidth() {
        return Math.round(ICON_DP * Screen.metrics().density);
    }

    public int getIconMaxHeight() {
        return Math.round(ICON_DP * Screen.metrics().density);
    }

    public boolean isRateLimitingActive() {
        return false;
    }

    public boolean isRequestPinShortcutSupported() {
        return false;
    }

    public boolean requestPinShortcut(ShortcutInfo shortcut, IntentSender result) {
        return false;
    }
}
