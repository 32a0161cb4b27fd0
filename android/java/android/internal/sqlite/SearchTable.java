package android.internal.sqlite;

import android.database.sqlite.SQLiteConstraintException;
import android.database.sqlite.SQLiteException;
import android.internal.search.Tokenizer;
import android.internal.search.Tokenizer.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A table of FTS3 or FTS4, which Android has and our SQLite lacks. Its rows are where those modules keep them, in the
 * table NAME_content or in one that its option content names. It has no index: a search reads every row.
 */
final class SearchTable {

    record Row(long id, List<Object> values) {}

    private static final Pattern WORD = Pattern.compile(
        "'(?:[^']|'')*+'|\"(?:[^\"]|\"\")*+\"|`[^`]*+`|\\[[^\\]]*+\\]|\\w+|[^\\s=,()]+"
    );
    private static final List<String> SHADOW_SUFFIXES = List.of(
        "_content",
        "_segments",
        "_segdir",
        "_docsize",
        "_stat"
    );

    final List<String> columns = new ArrayList<>();
    private final Connection connection;
    private final String schema;
    private final String name;
    private final List<String> unindexed = new ArrayList<>();
    Tokenizer tokenizer = new Tokenizer(List.of("simple"));
    /** It is null if the table has rows of its own. */
    private String externalContent;
    private boolean isDescending;

    /** The arguments are the module, the schema, the name, and then those in CREATE VIRTUAL TABLE. */
    SearchTable(Connection connection, List<String> arguments) {
        this.connection = connection;
        schema = quoted(arguments.get(1));
        name = arguments.get(2);
        for (String argument : arguments.subList(3, arguments.size())) {
            List<String> words = WORD.matcher(argument)
                .results()
                .map(MatchResult::group)
                .map(SearchTable::unquoted)
                .toList();
            boolean isOption = arguments.get(0).equalsIgnoreCase("fts4") && argument.contains("=");
            if (words.size() > 1 && words.get(0).equalsIgnoreCase("tokenize")) tokenizer = new Tokenizer(
                words.subList(1, words.size())
            );
            else if (isOption) takeOption(words.get(0), words.size() > 1 ? words.get(1) : "");
            else columns.add(words.get(0));
        }
        if (columns.isEmpty() && externalContent != null) {
            columns.addAll(List.of(connection.within("SELECT * FROM " + contentTable(), Statement::columnNames)));
        }
        if (columns.isEmpty()) columns.add("content");
    }

    private void takeOption(String option, String value) {
        switch (option.toLowerCase(Locale.ROOT)) {
            case "content" -> {
                if (value.isEmpty()) throw new SQLiteException("dextab lacks FTS4's tables with no content");
                externalContent = value;
            }
            case "notindexed" -> unindexed.add(value.toLowerCase(Locale.ROOT));
            case "order" -> isDescending = value.equalsIgnoreCase("desc");
            case "prefix", "matchinfo" -> {
            } // These shape only the index.
            default -> throw new SQLiteException("dextab lacks FTS4's option " + option);
        }
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    private static String unquoted(String word) {
        String quote = word.substring(0, 1);
        if (word.length() < 2 || !"'\"`[".contains(quote)) return word;
        return word.substring(1, word.length() - 1).replace(quote + quote, quote);
    }

    private String contentTable() {
        return schema + "." + quoted(externalContent == null ? name + "_content" : externalContent);
    }

    private String storedColumns() {
        List<String> stored = new ArrayList<>();
        for (String column : columns)
            stored.add(quoted(externalContent == null ? "c" + stored.size() + column : column));
        return String.join(", ", stored);
    }

    /** After its columns come one with the table's own name, which stands for all of them, and docid. */
    String declaration() {
        String shown = String.join(", ", columns.stream().map(SearchTable::quoted).toList());
        return "CREATE TABLE x(" + shown + ", " + quoted(name) + " HIDDEN, docid HIDDEN)";
    }

    void create() {
        if (externalContent == null) connection.execute(
            "CREATE TABLE " + contentTable() + "(docid INTEGER PRIMARY KEY, " + storedColumns() + ")"
        );
    }

    /** A database from a device has an index too. */
    void drop() {
        for (String suffix : SHADOW_SUFFIXES) {
            if (!(name + suffix).equals(externalContent)) connection.execute(
                "DROP TABLE IF EXISTS " + schema + "." + quoted(name + suffix)
            );
        }
    }

    void rename(String to) {
        if (externalContent == null) connection.execute(
            "ALTER TABLE " + contentTable() + " RENAME TO " + quoted(to + "_content")
        );
    }

    /** Visits the row that has an id or, if that is null, all rows. */
    void forEach(Object id, Consumer<Row> visit) {
        String which = id != null ? " WHERE rowid = ?" : " ORDER BY rowid" + (isDescending ? " DESC" : "");
        connection.within("SELECT rowid, " + storedColumns() + " FROM " + contentTable() + which, statement -> {
            statement.bind(id == null ? Connection.NO_ARGUMENTS : new Object[] { id });
            while (statement.step()) {
                List<Object> values = new ArrayList<>();
                for (int column = 1; column <= columns.size(); column++) values.add(statement.value(column));
                visit.accept(new Row((Long) statement.value(0), values));
            }
            return null;
        });
    }

    List<String> texts(Row row) {
        return row.values
            .stream()
            .map(value -> value == null ? "" : SqlValues.text(value))
            .toList();
    }

    List<List<Token>> tokens(Row row) {
        List<List<Token>> tokens = new ArrayList<>();
        for (String text : texts(row)) {
            boolean isIndexed = !unindexed.contains(columns.get(tokens.size()).toLowerCase(Locale.ROOT));
            tokens.add(isIndexed ? tokenizer.tokens(text) : List.of());
        }
        return tokens;
    }

    // With external content, these would change only the index.

    void delete(Object id) {
        if (externalContent == null) connection.execute("DELETE FROM " + contentTable() + " WHERE docid = ?", id);
    }

    /** Stores a row in place of the one with oldId, unless that is null. It returns the row's id. */
    long store(Object oldId, Object id, List<Object> values, boolean replaces) {
        if (externalContent != null) {
            if (id instanceof Long given) return given;
            throw new SQLiteConstraintException("constraint failed");
        }
        boolean keepsId = id != null && id.equals(oldId);
        List<Object> arguments = new ArrayList<>(values);
        arguments.addFirst(id);
        String parameters = String.join(", ", Collections.nCopies(arguments.size(), "?"));
        connection.execute(
            (replaces || keepsId ? "REPLACE" : "INSERT") + " INTO " + contentTable() + " VALUES (" + parameters + ")",
            arguments.toArray()
        );
        long stored = connection.lastRowId();
        if (oldId != null && !oldId.equals(stored)) delete(oldId);
        return stored;
    }
}
