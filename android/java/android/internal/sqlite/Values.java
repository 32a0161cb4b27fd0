package android.internal.sqlite;

import android.database.Cursor;
import android.database.CursorWindow;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values in cursors, and the conversions between them, for which a device uses C's functions. */
public final class Values {

    /** These are apart, so that they are compiled only if text is read as a number. */
    private static final class Numerals {

        static final Pattern INTEGER = Pattern.compile("\\s*([-+]?)(?:0[xX](\\p{XDigit}+)|(0[0-7]*)|([0-9]+))");
        static final Pattern REAL = Pattern.compile("\\s*[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");
    }

    private static final int SHOWN_DIGITS = 6;

    private Values() {}

    static boolean isInteger(Object value) {
        return value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte;
    }

    public static int typeOf(Object value) {
        if (value == null) return Cursor.FIELD_TYPE_NULL;
        if (value instanceof byte[]) return Cursor.FIELD_TYPE_BLOB;
        if (value instanceof Double || value instanceof Float) return Cursor.FIELD_TYPE_FLOAT;
        return isInteger(value) ? Cursor.FIELD_TYPE_INTEGER : Cursor.FIELD_TYPE_STRING;
    }

    /** Returns a column of the current row, as the type that it has. */
    public static Object of(Cursor cursor, int column) {
        return switch (cursor.getType(column)) {
            case Cursor.FIELD_TYPE_NULL -> null;
            case Cursor.FIELD_TYPE_INTEGER -> Long.valueOf(cursor.getLong(column));
            case Cursor.FIELD_TYPE_FLOAT -> Double.valueOf(cursor.getDouble(column));
            case Cursor.FIELD_TYPE_BLOB -> cursor.getBlob(column);
            default -> cursor.getString(column);
        };
    }

    /** Adds a whole row to a window, or else nothing. */
    public static boolean addRow(CursorWindow window, int row, Object[] values) {
        if (!window.allocRow()) return false;
        for (int column = 0; column < values.length; column++) {
            if (!put(window, values[column], row, column)) {
                window.freeLastRow();
                return false;
            }
        }
        return true;
    }

    private static boolean put(CursorWindow window, Object value, int row, int column) {
        if (value instanceof Long integer) return window.putLong(integer, row, column);
        if (value instanceof Double real) return window.putDouble(real, row, column);
        if (value instanceof String text) return window.putString(text, row, column);
        if (value instanceof byte[] blob) return window.putBlob(blob, row, column);
        return window.putNull(row, column);
    }

    /** Fills a window from any cursor, and leaves that where it was. */
    public static void fill(CursorWindow window, Cursor cursor, int start) {
        if (start < 0 || start >= cursor.getCount()) return;
        int before = cursor.getPosition();
        Object[] values = new Object[cursor.getColumnCount()];
        window.clear();
        window.setStartPosition(start);
        window.setNumColumns(values.length);
        for (int row = start; cursor.moveToPosition(row); row++) {
            for (int column = 0; column < values.length; column++) values[column] = of(cursor, column);
            if (!addRow(window, row, values)) break;
        }
        cursor.moveToPosition(before);
    }

    /** Reads the number that a text starts with, as strtoll does with base 0. */
    public static long toLong(String text) {
        Matcher numeral = Numerals.INTEGER.matcher(text);
        if (!numeral.lookingAt()) return 0;
        int[] radixOfGroup = { 0, 0, 16, 8, 10 };
        int group = 2;
        while (numeral.group(group) == null) group++;
        BigInteger value = new BigInteger(numeral.group(1) + numeral.group(group), radixOfGroup[group]);
        return value.min(BigInteger.valueOf(Long.MAX_VALUE)).max(BigInteger.valueOf(Long.MIN_VALUE)).longValue();
    }

    /** Reads the number that a text starts with, as strtod does. */
    public static double toDouble(String text) {
        Matcher numeral = Numerals.REAL.matcher(text);
        return numeral.lookingAt() ? Double.parseDouble(numeral.group()) : 0;
    }

    /** Writes a number as printf does for %g. */
    public static String toText(double value) {
        if (Double.isNaN(value)) return "nan";
        String sign = Math.copySign(1, value) < 0 ? "-" : "";
        if (Double.isInfinite(value)) return sign + "inf";
        MathContext rounding = new MathContext(SHOWN_DIGITS, RoundingMode.HALF_EVEN);
        BigDecimal size = new BigDecimal(Math.abs(value), rounding).stripTrailingZeros();
        int exponent = size.precision() - size.scale() - 1;
        if (exponent >= -4 && exponent < SHOWN_DIGITS) return sign + size.toPlainString();
        String padding = Math.abs(exponent) < 10 ? "0" : "";
        return (
            sign +
            size.scaleByPowerOfTen(-exponent).toPlainString() +
            (exponent < 0 ? "e-" : "e+") +
            padding +
            Math.abs(exponent)
        );
    }
}
