package android.internal.storage;

import android.content.Context;
import android.content.SharedPreferences;
import android.os.Build;
import android.os.Handler;
import android.os.Looper;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;

/** The SharedPreferences of one file. Edits change the values in memory at once, and a save writes all of them. */
public final class Preferences implements SharedPreferences {

    private static final Map<File, Preferences> OPEN = new HashMap<>();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Preferences::saveAll, "queued-work-finisher"));
    }

    /** Its monitor is held while it is read or written, and is taken before that of this object. */
    private final PreferencesFile file;
    private final boolean tellsOfClearing;

    // The monitor of this object guards the rest.
    private final Map<OnSharedPreferenceChangeListener, Boolean> listeners = new WeakHashMap<>();
    private Map<String, Object> values;
    /** These count the edits that have changed something, and those of them that the file holds. */
    private long edits;
    private long savedEdits;
    private boolean isSaveComing;

    private Preferences(File path, int targetSdk) {
        file = new PreferencesFile(path);
        values = file.read();
        tellsOfClearing = targetSdk >= Build.VERSION_CODES.R;
    }

    /** Returns the one object for a file, such as shared_prefs/NAME.xml. The mode is that of Context. */
    public static SharedPreferences open(File path, int mode, int targetSdk) {
        Preferences preferences;
        synchronized (OPEN) {
            preferences = OPEN.computeIfAbsent(path.getAbsoluteFile(), absolute ->
                new Preferences(absolute, targetSdk)
            );
        }
        if ((mode & Context.MODE_MULTI_PROCESS) != 0 || targetSdk < Build.VERSION_CODES.HONEYCOMB) preferences.reload();
        return preferences;
    }

    /** Says whether the file is gone. */
    public static boolean delete(File path) {
        Preferences preferences;
        synchronized (OPEN) {
            preferences = OPEN.remove(path.getAbsoluteFile());
        }
        if (preferences != null) preferences.save(); // Or a save that is yet to come would bring the file back.
        return new PreferencesFile(path).delete();
    }

    /** Saves what has been applied. Android does so when an activity stops, and when a service or receiver has run. */
    public static void saveAll() {
        List<Preferences> all;
        synchronized (OPEN) {
            all = new ArrayList<>(OPEN.values());
        }
        all.forEach(Preferences::save);
    }

    private void reload() {
        synchronized (file) {
            synchronized (this) {
                if (edits == savedEdits && file.wasChangedByOthers()) values = file.read();
            }
        }
    }

    private boolean save() {
        synchronized (file) {
            Map<String, Object> saving;
            long included;
            synchronized (this) {
                isSaveComing = false;
                if (edits == savedEdits) return true;
                saving = new HashMap<>(values);
                included = edits;
            }
            if (!file.write(saving)) return false;
            synchronized (this) {
                savedEdits = included;
            }
            return true;
        }
    }

    /** Edits in quick succession share one save. A session knows the thread by its name, and waits for it. */
    private synchronized void saveSoon() {
        if (isSaveComing || edits == savedEdits) return;
        isSaveComing = true;
        new Thread(this::save, "queued-work-looper").start();
    }

    public synchronized Map<String, ?> getAll() {
        return new HashMap<>(values);
    }

    public synchronized boolean contains(String key) {
        return values.containsKey(key);
    }

    private synchronized Object get(String key, Object fallback) {
        Object value = values.get(key);
        return value == null ? fallback : value;
    }

    public String getString(String key, String fallback) {
        return (String) get(key, fallback);
    }

    public int getInt(String key, int fallback) {
        return (Integer) get(key, fallback);
    }

    public long getLong(String key, long fallback) {
        return (Long) get(key, fallback);
    }

    public float getFloat(String key, float fallback) {
        return (Float) get(key, fallback);
    }

    public boolean getBoolean(String key, boolean fallback) {
        return (Boolean) get(key, fallback);
    }

    @SuppressWarnings("unchecked")
    public Set<String> getStringSet(String key, Set<String> fallback) {
        return (Set<String>) get(key, fallback);
    }

    public synchronized void registerOnSharedPreferenceChangeListener(OnSharedPreferenceChangeListener listener) {
        listeners.put(listener, true);
    }

    public synchronized void unregisterOnSharedPreferenceChangeListener(OnSharedPreferenceChangeListener listener) {
        listeners.remove(listener);
    }

    public Editor edit() {
        return new Edit();
    }

    /** Makes changes, in which null removes a key. It returns the keys to tell of, among which null means all. */
    private synchronized List<String> take(boolean clears, Map<String, Object> changes) {
        boolean isChanged = (clears && !values.isEmpty()) || !file.exists();
        if (clears) values.clear();
        List<String> keys = new ArrayList<>();
        changes.forEach((key, value) -> {
            Object before = value == null ? values.remove(key) : values.put(key, value);
            if (!Objects.equals(before, value)) keys.add(key);
        });
        if (isChanged || !keys.isEmpty()) edits++;
        if (clears && tellsOfClearing) keys.add(null);
        Collections.reverse(keys);
        return keys;
    }

    /** Listeners are called on the main thread. */
    private void tell(List<String> keys) {
        List<OnSharedPreferenceChangeListener> audience;
        synchronized (this) {
            audience = new ArrayList<>(listeners.keySet());
        }
        audience.remove(null);
        if (audience.isEmpty() || keys.isEmpty()) return;
        Runnable telling = () -> {
            for (String key : keys) audience.forEach(listener -> listener.onSharedPreferenceChanged(this, key));
        };
        if (Looper.myLooper() == Looper.getMainLooper()) telling.run();
        else new Handler(Looper.getMainLooper()).post(telling);
    }

    private final class Edit implements Editor {

        private final Map<String, Object> changes = new HashMap<>();
        private boolean clears;

        private synchronized Editor put(String key, Object value) {
            changes.put(key, value);
            return this;
        }

        public Editor putString(String key, String value) {
            return put(key, value);
        }

        public Editor putStringSet(String key, Set<String> set) {
            return put(key, set == null ? null : new HashSet<>(set));
        }

        public Editor putInt(String key, int value) {
            return put(key, value);
        }

        public Editor putLong(String key, long value) {
            return put(key, value);
        }

        public Editor putFloat(String key, float value) {
            return put(key, value);
        }

        public Editor putBoolean(String key, boolean value) {
            return put(key, value);
        }

        public Editor remove(String key) {
            return put(key, null);
        }

        public synchronized Editor clear() {
            clears = true;
            return this;
        }

        private synchronized List<String> finish() {
            List<String> keys = take(clears, changes);
            clears = false;
            changes.clear();
            return keys;
        }

        public boolean commit() {
            List<String> keys = finish();
            boolean isSaved = save();
            tell(keys);
            return isSaved;
        }

        public void apply() {
            List<String> keys = finish();
            saveSoon();
            tell(keys);
        }
    }
}
