package android.provider;

import android.content.ContentResolver;
import android.content.ContentValues;
import android.content.Context;
import android.content.SearchRecentSuggestionsProvider;
import android.net.Uri;
import android.text.TextUtils;

/** Writes to a SearchRecentSuggestionsProvider. */
public class SearchRecentSuggestions {

    public static final String[] QUERIES_PROJECTION_1LINE = { "_id", "date", "query", "display1" };
    public static final String[] QUERIES_PROJECTION_2LINE = { "_id", "date", "query", "display1", "display2" };

    private static final int MOST_KEPT = 250;

    private final Context context;
    private final Uri table;
    private final boolean hasTwoLines;

    public SearchRecentSuggestions(Context context, String authority, int mode) {
        if (
            TextUtils.isEmpty(authority) || (mode & SearchRecentSuggestionsProvider.DATABASE_MODE_QUERIES) == 0
        ) throw new IllegalArgumentException("Suggestions need an authority and DATABASE_MODE_QUERIES");
        this.context = context;
        table = Uri.parse("content://" + authority + "/suggestions");
        hasTwoLines = (mode & SearchRecentSuggestionsProvider.DATABASE_MODE_2LINES) != 0;
    }

    public void saveRecentQuery(String query, String secondLine) {
        if (TextUtils.isEmpty(query)) return;
        if (!hasTwoLines && !TextUtils.isEmpty(secondLine)) throw new IllegalArgumentException(
            "A second line needs DATABASE_MODE_2LINES"
        );
        ContentValues row = new ContentValues();
        row.put("query", query);
        row.put("display1", query);
        row.put("display2", secondLine);
        row.put("date", System.currentTimeMillis());
        context.getContentResolver().insert(table, row);
        truncateHistory(context.getContentResolver(), MOST_KEPT);
    }

    public void clearHistory() {
        truncateHistory(context.getContentResolver(), 0);
    }

    protected void truncateHistory(ContentResolver resolver, int kept) {
        if (kept < 0) throw new IllegalArgumentException("Cannot keep " + kept + " suggestions");
        resolver.delete(
            table,
            "_id NOT IN (SELECT _id FROM suggestions ORDER BY date DESC, _id DESC LIMIT " + kept + ")",
            null
        );
    }
}
