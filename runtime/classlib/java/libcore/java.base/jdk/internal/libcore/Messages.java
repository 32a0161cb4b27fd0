package jdk.internal.libcore;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the JDK's messages in libcore's words. */
public final class Messages {

    private static final Pattern INDEX = Pattern.compile("Index (\\S+) out of bounds for length (\\S+)");
    private static final Pattern RANGE = Pattern.compile("Range \\[(\\S+), (\\S+)\\) out of bounds for length (\\S+)");

    private Messages() {}

    public static String ofStringIndex(String message) {
        Matcher index = INDEX.matcher(message);
        if (index.matches()) return "length=" + index.group(2) + "; index=" + index.group(1);
        Matcher range = RANGE.matcher(message);
        if (!range.matches()) return message;
        String begin = range.group(1);
        String end = range.group(2);
        String length = range.group(3);
        // A range that runs to the end is taken to be that of substring with one argument.
        if (end.equals(length)) return "length=" + length + "; index=" + begin;
        return "begin " + begin + ", end " + end + ", length " + length;
    }
}
