package android.database;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;

/** Walks two sorted cursors side by side. They stay on the rows of a result until the next is asked for. */
public final class CursorJoiner implements Iterator<CursorJoiner.Result>, Iterable<CursorJoiner.Result> {

    public enum Result {
        RIGHT,
        LEFT,
        BOTH
    }

    private record Side(Cursor cursor, int[] columns) {
        static Side of(Cursor cursor, String[] names) {
            cursor.moveToFirst();
            return new Side(cursor, Arrays.stream(names).mapToInt(cursor::getColumnIndexOrThrow).toArray());
        }

        boolean hasMore(boolean rowIsUsed) {
            return !cursor.isAfterLast() && !(rowIsUsed && cursor.isLast());
        }

        String[] key() {
            return Arrays.stream(columns)
                .mapToObj(cursor::getString)
                .toArray(String[]::new);
        }
    }

    private final Side left;
    private final Side right;
    private Result last;

    public CursorJoiner(Cursor leftCursor, String[] leftColumns, Cursor rightCursor, String[] rightColumns) {
        if (leftColumns.length != rightColumns.length) {
            throw new IllegalArgumentException(
                "you must have the same number of columns on the left and right, " +
                    leftColumns.length +
                    " != " +
                    rightColumns.length
            );
        }
        left = Side.of(leftCursor, leftColumns);
        right = Side.of(rightCursor, rightColumns);
    }

    public Iterator<Result> iterator() {
        return this;
    }

    private boolean used(Result side) {
        return last == side || last == Result.BOTH;
    }

    public boolean hasNext() {
        return left.hasMore(used(Result.LEFT)) || right.hasMore(used(Result.RIGHT));
    }

    public Result next() {
        if (!hasNext()) throw new IllegalStateException("you must only call next() when hasNext() is true");
        if (used(Result.LEFT)) left.cursor.moveToNext();
        if (used(Result.RIGHT)) right.cursor.moveToNext();
        last = earlierSide();
        return last;
    }

    private Result earlierSide() {
        if (left.cursor.isAfterLast()) return Result.RIGHT;
        if (right.cursor.isAfterLast()) return Result.LEFT;
        int order = Arrays.compare(left.key(), right.key(), Comparator.nullsFirst(Comparator.naturalOrder()));
        if (order == 0) return Result.BOTH;
        return order < 0 ? Result.LEFT : Result.RIGHT;
    }
}
