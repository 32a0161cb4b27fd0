package android.internal.sqlite;

import android.database.sqlite.SQLiteException;
import android.internal.search.Match;
import android.internal.search.Query;
import android.internal.search.Tokenizer.Token;
import android.internal.sqlite.SearchTable.Row;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A statement's walk through some rows of a SearchTable, and the functions that tell of what it has found. */
final class SearchCursor {

    /** What matchinfo says of the whole table. The last two are by phrase and column. */
    private static final class Totals {

        int rows;
        long[] tokens;
        int[][] hits;
        int[][] rowsWithHits;
    }

    final SearchTable table;
    /** It is null unless the statement has a MATCH. */
    private Query query;
    private final List<Long> ids = new ArrayList<>();
    private int position;
    private Row row;
    private Totals totals;

    SearchCursor(SearchTable table) {
        this.table = table;
    }

    /** Both may be null. */
    void start(Query newQuery, Object id) {
        clear();
        query = newQuery;
        table.forEach(id, candidate -> {
            if (query == null || query.matches(table.tokens(candidate))) ids.add(candidate.id());
        });
    }

    void clear() {
        ids.clear();
        position = 0;
        row = null;
        totals = null;
    }

    void next() {
        position++;
        row = null;
    }

    boolean isAtEnd() {
        return position >= ids.size();
    }

    long id() {
        return ids.get(position);
    }

    /** A row that has since been deleted is all nulls. */
    Row row() {
        if (row == null) table.forEach(id(), found -> row = found);
        if (row == null) row = new Row(id(), Collections.nCopies(table.columns.size(), null));
        return row;
    }

    private Match match(Row of) {
        return new Match(query, table.texts(of), table.tokens(of));
    }

    /** Calls snippet, offsets or matchinfo. The first argument is the one that has named this cursor. */
    Object call(String function, List<Object> arguments) {
        if (query == null) return function.equals("matchinfo") ? new byte[0] : "";
        Match match = match(row());
        if (function.equals("offsets")) return match.offsets();
        if (function.equals("matchinfo")) return matchInfo(match, given(arguments, 1, "pcx"));
        int column = (int) Values.toLong(given(arguments, 4, "-1"));
        int size = (int) Values.toLong(given(arguments, 5, "15"));
        return match.snippet(
            given(arguments, 1, "<b>"),
            given(arguments, 2, "</b>"),
            given(arguments, 3, "<b>...</b>"),
            column,
            size
        );
    }

    private static String given(List<Object> arguments, int index, String fallback) {
        return index < arguments.size() && arguments.get(index) != null
            ? SqlValues.text(arguments.get(index))
            : fallback;
    }

    private byte[] matchInfo(Match match, String format) {
        List<Integer> numbers = new ArrayList<>();
        for (char letter : format.toCharArray()) {
            switch (letter) {
                case 'p' -> numbers.add(query.phraseCount());
                case 'c' -> numbers.add(table.columns.size());
                case 'n' -> numbers.add(totals().rows);
                case 'a' -> {
                    for (long tokens : totals().tokens) numbers.add(Math.round((float) tokens / totals.rows));
                }
                case 'l' -> {
                    for (List<Token> tokens : match.tokens()) numbers.add(tokens.size());
                }
                case 'x' -> addHits(match, numbers);
                default -> throw new SQLiteException("dextab lacks matchinfo's request " + letter);
            }
        }
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.size()).order(ByteOrder.LITTLE_ENDIAN);
        for (int number : numbers) bytes.putInt(number);
        return bytes.array();
    }

    private void addHits(Match match, List<Integer> numbers) {
        for (int phrase = 0; phrase < query.phraseCount(); phrase++) {
            for (int column = 0; column < table.columns.size(); column++) {
                numbers.add(match.count(phrase, column));
                numbers.add(totals().hits[phrase][column]);
                numbers.add(totals().rowsWithHits[phrase][column]);
            }
        }
    }

    private Totals totals() {
        if (totals != null) return totals;
        totals = new Totals();
        totals.tokens = new long[table.columns.size()];
        totals.hits = new int[query.phraseCount()][table.columns.size()];
        totals.rowsWithHits = new int[query.phraseCount()][table.columns.size()];
        table.forEach(null, each -> addToTotals(match(each)));
        return totals;
    }

    private void addToTotals(Match match) {
        totals.rows++;
        for (int column = 0; column < table.columns.size(); column++) {
            totals.tokens[column] += match.tokens().get(column).size();
            for (int phrase = 0; phrase < query.phraseCount(); phrase++) {
                int count = match.count(phrase, column);
                totals.hits[phrase][column] += count;
                totals.rowsWithHits[phrase][column] += Integer.signum(count);
            }
        }
    }
}
