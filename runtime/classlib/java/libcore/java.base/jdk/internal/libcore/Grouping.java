package jdk.internal.libcore;

import java.text.DecimalFormatSymbols;

/** Groups of digits in two sizes, as India's 12,34,567 has. The JDK knows only the size of the last. */
public final class Grouping {

    private Grouping() {}

    /** Returns the size of the last group but one in a pattern such as "#,##,##0", or zero if it has none. */
    public static int secondarySize(String pattern, char separator) {
        String positive = pattern.split(";", 2)[0];
        int last = positive.lastIndexOf(separator);
        int earlier = positive.lastIndexOf(separator, last - 1);
        if (earlier < 0) return 0;
        String group = positive.substring(earlier + 1, last);
        return group.chars().allMatch(c -> c == '#' || c == '0') ? group.length() : 0;
    }

    /** Groups anew the digits before a number's last separator. */
    public static String regrouped(String number, DecimalFormatSymbols symbols, int size) {
        String separator = String.valueOf(symbols.getGroupingSeparator());
        int last = number.lastIndexOf(separator);
        if (last < 0) return number;
        StringBuilder digits = new StringBuilder(number.substring(0, last).replace(separator, ""));
        for (int at = digits.length() - size; at > 0; at -= size) digits.insert(at, separator);
        return digits + number.substring(last);
    }
}
