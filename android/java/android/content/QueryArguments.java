package android.content;

import android.os.Bundle;
import java.text.Collator;

/** The parts of an SQL query, which the newer methods of providers carry in a bundle. */
record QueryArguments(String selection, String[] arguments, String order) {
    static QueryArguments of(Bundle extras) {
        if (extras == null) return new QueryArguments(null, null, null);
        return new QueryArguments(
            extras.getString(ContentResolver.QUERY_ARG_SQL_SELECTION),
            extras.getStringArray(ContentResolver.QUERY_ARG_SQL_SELECTION_ARGS),
            orderOf(extras)
        );
    }

    private static String orderOf(Bundle extras) {
        String order = extras.getString(ContentResolver.QUERY_ARG_SQL_SORT_ORDER);
        String[] columns = extras.getStringArray(ContentResolver.QUERY_ARG_SORT_COLUMNS);
        if (order != null || columns == null) return order;
        order = String.join(", ", columns);
        if (extras.getInt(ContentResolver.QUERY_ARG_SORT_COLLATION, Collator.IDENTICAL) <= Collator.SECONDARY) order +=
            " COLLATE NOCASE";
        if (!extras.containsKey(ContentResolver.QUERY_ARG_SORT_DIRECTION)) return order;
        int direction = extras.getInt(ContentResolver.QUERY_ARG_SORT_DIRECTION);
        return order + (direction == ContentResolver.QUERY_SORT_DIRECTION_DESCENDING ? " DESC" : " ASC");
    }

    /** Returns null if all parts are. */
    Bundle toBundle() {
        if (selection == null && arguments == null && order == null) return null;
        Bundle extras = new Bundle();
        if (selection != null) extras.putString(ContentResolver.QUERY_ARG_SQL_SELECTION, selection);
        if (arguments != null) extras.putStringArray(ContentResolver.QUERY_ARG_SQL_SELECTION_ARGS, arguments);
        if (order != null) extras.putString(ContentResolver.QUERY_ARG_SQL_SORT_ORDER, order);
        return extras;
    }
}
