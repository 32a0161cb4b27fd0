package android.internal.storage;

import android.util.Log;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** The file of some preferences. New contents are written beside it and then take its name, so it is always whole. */
final class PreferencesFile {

    private static final String TAG = "SharedPreferences";

    private final File file;
    private final File unfinished;
    /** A device keeps the last good contents here while it writes. If it is there, it is what counts. */
    private final File backup;
    /** The time and size that the file had when it was last read or written. */
    private String stamp;

    PreferencesFile(File file) {
        this.file = file;
        unfinished = new File(file + ".new");
        backup = new File(file + ".bak");
    }

    private String currentStamp() {
        return file.lastModified() + " " + file.length();
    }

    boolean exists() {
        return file.exists();
    }

    boolean wasChangedByOthers() {
        return !currentStamp().equals(stamp);
    }

    /** As on a device, a file that cannot be read counts as empty. */
    Map<String, Object> read() {
        if (backup.exists()) backup.renameTo(file);
        stamp = currentStamp();
        if (!file.exists()) return new HashMap<>();
        try (InputStream in = new FileInputStream(file)) {
            return PreferencesXml.read(in);
        } catch (IOException e) {
            Log.w(TAG, "Cannot read " + file, e);
            return new HashMap<>();
        }
    }

    boolean write(Map<String, Object> values) {
        file.getParentFile().mkdirs();
        try {
            try (FileOutputStream out = new FileOutputStream(unfinished)) {
                out.write(PreferencesXml.write(values));
                out.getFD().sync();
            }
            if (!unfinished.renameTo(file)) throw new IOException("cannot rename " + unfinished);
            stamp = currentStamp();
            return true;
        } catch (IOException e) {
            Log.e(TAG, "Cannot write " + file, e);
            unfinished.delete();
            return false;
        }
    }

    boolean delete() {
        file.delete();
        backup.delete();
        return !file.exists() && !backup.exists();
    }
}
