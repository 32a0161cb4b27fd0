package android.util;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.UnknownHostException;
import java.util.Objects;

/** Android's log, which goes to the standard error stream in logcat's "tag" format. */
public final class Log {

    public static final int VERBOSE = 2;
    public static final int DEBUG = 3;
    public static final int INFO = 4;
    public static final int WARN = 5;
    public static final int ERROR = 6;
    public static final int ASSERT = 7;

    private Log() {}

    public static int v(String tag, String message) {
        return println(VERBOSE, tag, message);
    }

    public static int d(String tag, String message) {
        return println(DEBUG, tag, message);
    }

    public static int i(String tag, String message) {
        return println(INFO, tag, message);
    }

    public static int w(String tag, String message) {
        return println(WARN, tag, message);
    }

    public static int e(String tag, String message) {
        return println(ERROR, tag, message);
    }

    public static int wtf(String tag, String message) {
        return println(ASSERT, tag, message);
    }

    public static int v(String tag, String message, Throwable t) {
        return v(tag, join(message, t));
    }

    public static int d(String tag, String message, Throwable t) {
        return d(tag, join(message, t));
    }

    public static int i(String tag, String message, Throwable t) {
        return i(tag, join(message, t));
    }

    public static int w(String tag, String message, Throwable t) {
        return w(tag, join(message, t));
    }

    public static int e(String tag, String message, Throwable t) {
        return e(tag, join(message, t));
    }

    public static int wtf(String tag, String message, Throwable t) {
        return wtf(tag, join(message, t));
    }

    public static int w(String tag, Throwable t) {
        return w(tag, getStackTraceString(t));
    }

    public static int wtf(String tag, Throwable t) {
        return wtf(tag, t.getMessage(), t);
    }

    public static boolean isLoggable(String tag, int level) {
        return level >= INFO;
    }

    public static String getStackTraceString(Throwable t) {
        StringWriter text = new StringWriter();
        for (Throwable cause = t; cause != null; cause = cause.getCause()) {
            // As on a device, the lack of a network is not worth a trace.
            if (cause instanceof UnknownHostException) return "";
        }
        if (t != null) t.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    private static String join(String message, Throwable t) {
        return message + '\n' + getStackTraceString(t);
    }

    public static int println(int priority, String tag, String message) {
        Objects.requireNonNull(message, "println needs a message");
        char letter = priority >= VERBOSE && priority <= ASSERT ? "VDIWEF".charAt(priority - VERBOSE) : '?';
        for (String line : message.split("\n")) System.err.println(letter + "/" + tag + ": " + line);
        return message.length() + 1;
    }
}
