package android.database;

import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteException;
import android.util.Log;
import android.util.Pair;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** As on a device, a corrupt database is deleted, with those attached to it, so that the app can start afresh. */
public final class DefaultDatabaseErrorHandler implements DatabaseErrorHandler {

    private static final String TAG = "DefaultDatabaseErrorHandler";

    public void onCorruption(SQLiteDatabase database) {
        Log.e(TAG, "Corruption reported by sqlite on database: " + database.getPath());
        List<String> paths = new ArrayList<>(List.of(database.getPath()));
        if (database.isOpen()) {
            try (database) {
                for (Pair<String, String> attached : database.getAttachedDbs()) paths.add(attached.second);
            } catch (SQLiteException e) {
                Log.w(TAG, "cannot list the attached databases", e);
            }
        }
        for (String path : paths) {
            if (new File(path).isFile() && SQLiteDatabase.deleteDatabase(new File(path))) Log.e(
                TAG,
                "deleting the database file: " + path
            );
        }
    }
}
