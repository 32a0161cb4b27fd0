package jdk.internal.libcore;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What Android has kept from older Java. Each constant is the targetSdkVersion from which an app gets the new way. */
public final class OldHabits {

    public static final int SORT_BY_LIST = 26;
    public static final int SPLIT_DROPS_EMPTY_START = 29;
    public static final int STRICT_INPUT = 34;

    private OldHabits() {}

    /** Does not call List.sort, which old apps implement by calling this, and disturbs no iterator. */
    public static void sort(List<Object> list, Comparator<Object> order) {
        Object[] sorted = list.toArray();
        Arrays.sort(sorted, order);
        if (list.getClass() == ArrayList.class || list.getClass() == CopyOnWriteArrayList.class) {
            for (int i = 0; i < sorted.length; i++) list.set(i, sorted[i]);
            return;
        }
        ListIterator<Object> places = list.listIterator();
        for (Object element : sorted) {
            places.next();
            places.set(element);
        }
    }

    /** Takes five numbers of any length. */
    public static UUID parseUuid(String text) {
        String[] parts = text.split("-");
        if (parts.length != 5) throw new IllegalArgumentException("Invalid UUID string: " + text);
        long[] n = Arrays.stream(parts)
            .mapToLong(part -> Long.parseLong(part, 16))
            .toArray();
        return new UUID((n[0] << 32) | (n[1] << 16) | n[2], (n[3] << 48) | n[4]);
    }

    public static IntStream randomInts(Random random, int origin, int bound) {
        int span = bound - origin;
        if (span > 0) return IntStream.generate(() -> origin + random.nextInt(span));
        return IntStream.generate(random::nextInt).filter(n -> n >= origin && n < bound);
    }

    /** Reports whether split has left out an empty first part: a match of no width at the start, and one beyond. */
    public static boolean dropsEmptyStart(Pattern pattern, CharSequence input) {
        Matcher matcher = pattern.matcher(input);
        return matcher.find() && matcher.end() == 0 && matcher.find();
    }

    public static String[] afterEmpty(String[] parts) {
        if (parts.length == 0) return parts;
        return Stream.concat(Stream.of(""), Arrays.stream(parts)).toArray(String[]::new);
    }

    /** Rewrites a replacement in which a group's number is one digit, and a "$" that names no group is dropped. */
    public static String strictReplacement(String replacement) {
        StringBuilder strict = new StringBuilder();
        int end = replacement.length();
        for (int i = 0; i < end; i++) {
            char c = replacement.charAt(i);
            if (i + 1 == end || (c != '\\' && c != '$')) {
                strict.append(c);
                continue;
            }
            char next = replacement.charAt(i + 1);
            if (c == '$' && next != '{' && !isDigit(next)) continue;
            strict.append(c).append(next);
            i++;
            if (c == '$' && isDigit(next) && i + 1 < end && isDigit(replacement.charAt(i + 1))) strict.append('\\');
        }
        return strict.toString();
    }

    /** In a format, Android takes "%0$s" for "%s". */
    public static String withoutIndexZero(String format) {
        return format.replaceAll("(%%)|(%)0\\$", "$1$2");
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
