package android.content;

import android.app.SearchManager;
import android.database.Cursor;
import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteOpenHelper;
import android.net.Uri;
import android.text.TextUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Keeps what the user has searched for, and suggests it again. SearchRecentSuggestions writes to it. */
public class SearchRecentSuggestionsProvider extends ContentProvider {

    public static final int DATABASE_MODE_QUERIES = 1;
    public static final int DATABASE_MODE_2LINES = 2;

    private static final String TABLE = "suggestions";
    private static final String NEWEST_FIRST = "date DESC, _id DESC";

    private String authority;
    private boolean hasTwoLines;
    private SQLiteOpenHelper helper;

    protected void setupSuggestions(String authority, int mode) {
        if (TextUtils.isEmpty(authority) || (mode & DATABASE_MODE_QUERIES) == 0) throw new IllegalArgumentException(
            "Suggestions need an authority and DATABASE_MODE_QUERIES"
        );
        this.authority = authority;
        hasTwoLines = (mode & DATABASE_MODE_2LINES) != 0;
    }

    @Override
    public boolean onCreate() {
        if (authority == null) throw new IllegalArgumentException("The constructor must call setupSuggestions");
        helper = new Helper(getContext());
        return true;
    }

    private static boolean asksForSuggestions(Uri uri) {
        return uri.getPathSegments().indexOf(SearchManager.SUGGEST_URI_PATH_QUERY) == 0;
    }

    /** Returns the id of the row that a URI names, or null if it names the whole table. */
    private static Long rowOf(Uri uri) {
        List<String> path = uri.getPathSegments();
        if (path.indexOf(TABLE) != 0 || path.size() > 2) throw new IllegalArgumentException("Unknown URI " + uri);
        return path.size() == 1 ? null : Long.valueOf(path.get(1));
    }

    private static String narrowed(String selection, Uri uri) {
        Long row = rowOf(uri);
        return row == null ? selection : DatabaseUtils.concatenateWhere("_id = " + row, selection);
    }

    @Override
    public String getType(Uri uri) {
        if (asksForSuggestions(uri)) return SearchManager.SUGGEST_MIME_TYPE;
        return "vnd.android.cursor." + (rowOf(uri) == null ? "dir" : "item") + "/suggestion";
    }

    @Override
    public Cursor query(Uri uri, String[] columns, String selection, String[] args, String order) {
        Cursor rows = asksForSuggestions(uri)
            ? suggest(Objects.toString(args[0], ""))
            : helper.getReadableDatabase().query(TABLE, columns, narrowed(selection, uri), args, null, null, order);
        rows.setNotificationUri(getContext().getContentResolver(), uri);
        return rows;
    }

    private Cursor suggest(String typed) {
        List<String> columns = new ArrayList<>();
        columns.add("0 AS " + SearchManager.SUGGEST_COLUMN_FORMAT);
        columns.add(
            "'android.resource://system/" +
                android.R.drawable.ic_menu_recent_history +
                "' AS " +
                SearchManager.SUGGEST_COLUMN_ICON_1
        );
        columns.add("display1 AS " + SearchManager.SUGGEST_COLUMN_TEXT_1);
        if (hasTwoLines) columns.add("display2 AS " + SearchManager.SUGGEST_COLUMN_TEXT_2);
        columns.add("query AS " + SearchManager.SUGGEST_COLUMN_QUERY);
        columns.add("_id");
        String matches = "display1 LIKE ?1 OR display2 LIKE ?1";
        String[] args = { "%" + typed + "%" };
        return helper
            .getReadableDatabase()
            .query(TABLE, columns.toArray(String[]::new), matches, args, null, null, NEWEST_FIRST);
    }

    @Override
    public Uri insert(Uri uri, ContentValues values) {
        if (rowOf(uri) != null) throw new IllegalArgumentException("Cannot insert into the row " + uri);
        Uri row = ContentUris.withAppendedId(uri, helper.getWritableDatabase().insertOrThrow(TABLE, "query", values));
        getContext().getContentResolver().notifyChange(row, null);
        return row;
    }

    @Override
    public int delete(Uri uri, String selection, String[] args) {
        int count = helper.getWritableDatabase().delete(TABLE, narrowed(selection, uri), args);
        getContext().getContentResolver().notifyChange(uri, null);
        return count;
    }

    @Override
    public int update(Uri uri, ContentValues values, String selection, String[] args) {
        throw new UnsupportedOperationException("Android does not let a suggestion be changed");
    }

    private static final class Helper extends SQLiteOpenHelper {

        Helper(Context context) {
            super(context, "suggestions.db", null, 1);
        }

        @Override
        public void onCreate(SQLiteDatabase database) {
            database.execSQL(
                "CREATE TABLE suggestions (_id INTEGER PRIMARY KEY, query TEXT, date INTEGER, " +
                    "display1 TEXT UNIQUE ON CONFLICT REPLACE, display2 TEXT)"
            );
        }

        @Override
        public void onUpgrade(SQLiteDatabase database, int from, int to) {
            throw new IllegalStateException("The suggestions have the unknown version " + from);
        }
    }
}
