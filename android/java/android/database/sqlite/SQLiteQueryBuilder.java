package android.database.sqlite;

import android.content.ContentValues;
import android.database.Cursor;
import android.database.DatabaseUtils;
import android.os.CancellationSignal;
import android.provider.BaseColumns;
import android.text.TextUtils;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class SQLiteQueryBuilder {

    private static final Pattern AGGREGATE = Pattern.compile(
        "(?i)(AVG|COUNT|MAX|MIN|SUM|TOTAL|GROUP_CONCAT)\\((.+)\\)"
    );

    private final StringBuilder ownWhere = new StringBuilder();
    private String tables = "";
    private Map<String, String> projectionMap;
    private Collection<Pattern> greylist;
    private SQLiteDatabase.CursorFactory factory;
    private boolean isDistinct;
    private boolean isStrict;
    private boolean hasStrictColumns;
    private boolean hasStrictGrammar;

    public String getTables() {
        return tables;
    }

    public void setTables(String tables) {
        this.tables = tables;
    }

    public Map<String, String> getProjectionMap() {
        return projectionMap;
    }

    public void setProjectionMap(Map<String, String> map) {
        projectionMap = map;
    }

    public Collection<Pattern> getProjectionGreylist() {
        return greylist;
    }

    public void setProjectionGreylist(Collection<Pattern> greylist) {
        this.greylist = greylist;
    }

    public SQLiteDatabase.CursorFactory getCursorFactory() {
        return factory;
    }

    public void setCursorFactory(SQLiteDatabase.CursorFactory factory) {
        this.factory = factory;
    }

    public boolean isDistinct() {
        return isDistinct;
    }

    public void setDistinct(boolean distinct) {
        isDistinct = distinct;
    }

    public boolean isStrict() {
        return isStrict;
    }

    public void setStrict(boolean strict) {
        isStrict = strict;
    }

    public boolean isStrictColumns() {
        return hasStrictColumns;
    }

    public void setStrictColumns(boolean strict) {
        hasStrictColumns = strict;
    }

    public boolean isStrictGrammar() {
        return hasStrictGrammar;
    }

    public void setStrictGrammar(boolean strict) {
        hasStrictGrammar = strict;
    }

    public void appendWhere(CharSequence text) {
        ownWhere.append(text);
    }

    public void appendWhereEscapeString(String text) {
        DatabaseUtils.appendEscapedSQLString(ownWhere, text);
    }

    public void appendWhereStandalone(CharSequence condition) {
        ownWhere
            .append(ownWhere.isEmpty() ? "(" : " AND (")
            .append(condition)
            .append(')');
    }

    // Building.

    public static void appendColumns(StringBuilder sql, String[] columns) {
        for (int i = 0; i < columns.length; i++) {
            if (columns[i] != null) sql.append(i > 0 ? ", " : "").append(columns[i]);
        }
        sql.append(' ');
    }

    private static String clause(String keyword, String text) {
        return TextUtils.isEmpty(text) ? "" : " " + keyword + " " + text;
    }

    private static String bracketed(String text) {
        return TextUtils.isEmpty(text) ? text : "(" + text + ")";
    }

    public static String buildQueryString(
        boolean distinct,
        String tables,
        String[] columns,
        String where,
        String groupBy,
        String having,
        String orderBy,
        String limit
    ) {
        if (TextUtils.isEmpty(groupBy) && !TextUtils.isEmpty(having)) {
            throw new IllegalArgumentException("HAVING clauses are only permitted when using a groupBy clause");
        }
        StringBuilder sql = new StringBuilder(distinct ? "SELECT DISTINCT " : "SELECT ");
        appendColumns(sql, columns == null || columns.length == 0 ? new String[] { "*" } : columns);
        return (
            sql +
            "FROM " +
            tables +
            clause("WHERE", where) +
            clause("GROUP BY", groupBy) +
            clause("HAVING", having) +
            clause("ORDER BY", orderBy) +
            clause("LIMIT", limit)
        );
    }

    public String buildQuery(
        String[] projection,
        String selection,
        String groupBy,
        String having,
        String orderBy,
        String limit
    ) {
        return buildQueryString(
            isDistinct,
            tables,
            columnsFor(projection),
            whereFor(selection),
            groupBy,
            having,
            orderBy,
            limit
        );
    }

    public String buildQuery(
        String[] projection,
        String selection,
        String[] unused,
        String groupBy,
        String having,
        String orderBy,
        String limit
    ) {
        return buildQuery(projection, selection, groupBy, having, orderBy, limit);
    }

    public String buildUnionSubQuery(
        String typeColumn,
        String[] columns,
        Set<String> present,
        int computedColumns,
        String type,
        String selection,
        String groupBy,
        String having
    ) {
        String[] projection = columns.clone();
        for (int i = 0; i < columns.length; i++) {
            if (columns[i].equals(typeColumn)) projection[i] = "'" + type + "' AS " + typeColumn;
            else if (i > computedColumns && !present.contains(columns[i])) projection[i] = "NULL AS " + columns[i];
        }
        return buildQuery(projection, selection, groupBy, having, null, null);
    }

    public String buildUnionSubQuery(
        String typeColumn,
        String[] columns,
        Set<String> present,
        int computedColumns,
        String type,
        String selection,
        String[] unused,
        String groupBy,
        String having
    ) {
        return buildUnionSubQuery(typeColumn, columns, present, computedColumns, type, selection, groupBy, having);
    }

    public String buildUnionQuery(String[] queries, String orderBy, String limit) {
        return (
            String.join(isDistinct ? " UNION " : " UNION ALL ", queries) +
            clause("ORDER BY", orderBy) +
            clause("LIMIT", limit)
        );
    }

    private String whereFor(String selection) {
        StringJoiner where = new StringJoiner(" AND ");
        if (!ownWhere.isEmpty()) where.add(bracketed(ownWhere.toString()));
        if (!TextUtils.isEmpty(selection)) where.add(bracketed(selection));
        return where.toString();
    }

    private String[] columnsFor(String[] projection) {
        if (projectionMap == null) return projection;
        if (projection != null && projection.length > 0) return Arrays.stream(projection)
            .map(this::requireColumn)
            .toArray(String[]::new);
        return projectionMap
            .keySet()
            .stream()
            .filter(name -> !name.equals(BaseColumns._COUNT))
            .map(projectionMap::get)
            .toArray(String[]::new);
    }

    private String requireColumn(String asked) {
        String column = columnFor(asked);
        if (column == null) throw new IllegalArgumentException("Invalid column " + asked);
        return column;
    }

    /** Returns the SQL for a column that a caller has asked for, or null if it is not allowed. */
    private String columnFor(String asked) {
        if (projectionMap == null) return asked;
        if (projectionMap.get(asked) != null) return projectionMap.get(asked);
        Matcher aggregate = AGGREGATE.matcher(asked);
        if (aggregate.matches() && projectionMap.get(aggregate.group(2)) != null) return (
            aggregate.group(1) + "(" + projectionMap.get(aggregate.group(2)) + ")"
        );
        boolean isLax = !isStrict && !hasStrictColumns && !hasStrictGrammar;
        if (isLax && (asked.contains(" AS ") || asked.contains(" as "))) return asked;
        return greylist != null && greylist.stream().anyMatch(pattern -> pattern.matcher(asked).matches())
            ? asked
            : null;
    }

    // Running.

    private void checkGrammar(String... clauses) {
        if (!hasStrictGrammar) return;
        for (String clause : clauses)
            StrictGrammar.check(clause, name -> name.equals(tables) || columnFor(name) != null);
    }

    private void checkColumns(ContentValues values) {
        if (!hasStrictColumns) return;
        for (String name : values.keySet()) {
            if (
                !Objects.requireNonNull(projectionMap, "No projection map defined").containsKey(name)
            ) throw new IllegalArgumentException("Invalid column " + name);
        }
    }

    /** A selection that compiles both with and without more brackets cannot have closed those that it is put in. */
    private String confined(SQLiteDatabase db, String selection) {
        checkGrammar(selection);
        if (!isStrict) return whereFor(selection);
        db.validateSql("SELECT 1 FROM " + tables + clause("WHERE", whereFor(selection)), null);
        return whereFor(bracketed(selection));
    }

    public Cursor query(
        SQLiteDatabase db,
        String[] projection,
        String selection,
        String[] arguments,
        String groupBy,
        String having,
        String orderBy
    ) {
        return query(db, projection, selection, arguments, groupBy, having, orderBy, null);
    }

    public Cursor query(
        SQLiteDatabase db,
        String[] projection,
        String selection,
        String[] arguments,
        String groupBy,
        String having,
        String orderBy,
        String limit
    ) {
        return query(db, projection, selection, arguments, groupBy, having, orderBy, limit, null);
    }

    public Cursor query(
        SQLiteDatabase db,
        String[] projection,
        String selection,
        String[] arguments,
        String groupBy,
        String having,
        String orderBy,
        String limit,
        CancellationSignal signal
    ) {
        if (tables == null) return null;
        checkGrammar(selection, groupBy, having, orderBy, limit);
        String sql = buildQuery(projection, selection, groupBy, having, orderBy, limit);
        if (isStrict) {
            db.validateSql(sql, signal); // See confined.
            sql = buildQuery(projection, bracketed(selection), groupBy, bracketed(having), orderBy, limit);
        }
        return db.rawQueryWithFactory(factory, sql, arguments, SQLiteDatabase.findEditTable(tables), signal);
    }

    public long insert(SQLiteDatabase db, ContentValues values) {
        if (values.size() == 0) throw new IllegalArgumentException("Empty values");
        checkColumns(values);
        return db.insertOrThrow(tables, null, values);
    }

    public int update(SQLiteDatabase db, ContentValues values, String selection, String[] arguments) {
        checkColumns(values);
        return db.update(tables, values, confined(db, selection), arguments);
    }

    public int delete(SQLiteDatabase db, String selection, String[] arguments) {
        return db.delete(tables, confined(db, selection), arguments);
    }
}
