package android.text;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The part of Android's TextUtils that works on plain text. */
public class TextUtils {

    private TextUtils() {}

    public static boolean isEmpty(CharSequence text) {
        return text == null || text.length() == 0;
    }

    public static boolean equals(CharSequence a, CharSequence b) {
        return a == b || (a != null && b != null && CharSequence.compare(a, b) == 0);
    }

    public static boolean isDigitsOnly(CharSequence text) {
        return text.codePoints().allMatch(Character::isDigit);
    }

    public static String join(CharSequence delimiter, Object[] tokens) {
        return join(delimiter, Arrays.asList(tokens));
    }

    @SuppressWarnings("rawtypes")
    public static String join(CharSequence delimiter, Iterable tokens) {
        StringJoiner text = new StringJoiner(String.valueOf(delimiter));
        for (Object token : tokens) text.add(String.valueOf(token));
        return text.toString();
    }

    public static String[] split(String text, String expression) {
        return text.isEmpty() ? new String[0] : text.split(expression, -1);
    }

    public static String[] split(String text, Pattern pattern) {
        return text.isEmpty() ? new String[0] : pattern.split(text, -1);
    }

    public static CharSequence concat(CharSequence... parts) {
        return parts.length == 1 ? parts[0] : String.join("", parts);
    }

    public static String substring(CharSequence text, int start, int end) {
        return text.subSequence(start, end).toString();
    }

    public static void getChars(CharSequence text, int start, int end, char[] into, int offset) {
        text.toString().getChars(start, end, into, offset);
    }

    public static CharSequence getReverse(CharSequence text, int start, int end) {
        StringBuilder reversed = new StringBuilder();
        for (int i = end - 1; i >= start; i--) reversed.append(text.charAt(i));
        return reversed.toString();
    }

    public static int getTrimmedLength(CharSequence text) {
        return text.toString().trim().length();
    }

    public static boolean regionMatches(CharSequence a, int aStart, CharSequence b, int bStart, int length) {
        return substring(a, aStart, aStart + length).equals(substring(b, bStart, bStart + length));
    }

    public static int indexOf(CharSequence text, char c) {
        return indexOf(text, c, 0);
    }

    public static int indexOf(CharSequence text, char c, int start) {
        return text.toString().indexOf(c, start);
    }

    public static int indexOf(CharSequence text, CharSequence part) {
        return indexOf(text, part, 0);
    }

    public static int indexOf(CharSequence text, CharSequence part, int start) {
        return text.toString().indexOf(part.toString(), start);
    }

    public static int lastIndexOf(CharSequence text, char c) {
        return text.toString().lastIndexOf(c);
    }

    public static int lastIndexOf(CharSequence text, char c, int last) {
        return text.toString().lastIndexOf(c, last);
    }

    public static int indexOf(CharSequence text, char c, int start, int end) {
        int index = indexOf(text, c, start);
        return index < end ? index : -1;
    }

    public static String htmlEncode(String text) {
        return text
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("'", "&#39;")
            .replace("\"", "&quot;");
    }
}
