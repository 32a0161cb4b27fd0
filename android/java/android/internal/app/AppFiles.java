package android.internal.app;

import android.content.Context;
import android.database.sqlite.SQLiteDatabase;
import android.internal.storage.Preferences;
import android.os.Build;
import android.util.Log;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;

/** The layout of an app's data folder. */
public record AppFiles(File root) {
    /** What SQLite appends to the name of a database for its other files. */
    private static final List<String> DATABASE_SUFFIXES = List.of("", "-journal", "-wal", "-shm");

    /** Returns a folder in the root, and makes it if need be. */
    public File folder(String name) {
        return made(child(root, name));
    }

    public static File made(File folder) {
        folder.mkdirs();
        return folder;
    }

    public static File child(File folder, String name) {
        if (name.indexOf('/') >= 0) throw new IllegalArgumentException("File " + name + " contains a path separator");
        return new File(folder, name);
    }

    public static String[] list(File folder) {
        return Objects.requireNonNullElse(folder.list(), new String[0]);
    }

    public static void checkMode(int mode) {
        if (AppPackage.targetSdk() < Build.VERSION_CODES.N) return;
        if ((mode & Context.MODE_WORLD_READABLE) != 0) throw new SecurityException(
            "MODE_WORLD_READABLE no longer supported"
        );
        if ((mode & Context.MODE_WORLD_WRITEABLE) != 0) throw new SecurityException(
            "MODE_WORLD_WRITEABLE no longer supported"
        );
    }

    /** Reports whether it succeeded, as it does if there is nothing to move. */
    public static boolean movePreferences(File from, File to) {
        Preferences.saveAll();
        if (from.equals(to) || !from.exists()) return true;
        return Preferences.delete(to) && copy(from, to) && Preferences.delete(from);
    }

    public static boolean moveDatabase(File from, File to) {
        if (from.equals(to) || !from.exists()) return true;
        SQLiteDatabase.deleteDatabase(to);
        for (String suffix : DATABASE_SUFFIXES) {
            File part = new File(from + suffix);
            if (part.exists() && !copy(part, new File(to + suffix))) return false;
        }
        return SQLiteDatabase.deleteDatabase(from);
    }

    private static boolean copy(File from, File to) {
        try {
            Files.copy(from.toPath(), to.toPath());
            return true;
        } catch (IOException e) {
            Log.w("Context", "Failed to move " + from, e);
            return false;
        }
    }

    /** Deletes all that is in a folder. It follows no link. */
    public static void empty(File folder) {
        for (String name : list(folder)) {
            File file = new File(folder, name);
            if (!Files.isSymbolicLink(file.toPath())) empty(file);
            file.delete();
        }
    }
}
