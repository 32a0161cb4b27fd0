package android.util;

import android.internal.AppProcess;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;

/** The log of system events, which here is the process's own and knows no tag by name. */
public class EventLog {

    private static final int CAPACITY = 1000;
    private static final ArrayDeque<Event> events = new ArrayDeque<>();

    public static final class Event {

        private final int tag;
        private final Object data;
        private final int threadId = android.os.Process.myTid();
        private final long timeNanos = System.currentTimeMillis() * 1_000_000;

        private Event(int tag, Object data) {
            this.tag = tag;
            this.data = data;
        }

        public int getTag() {
            return tag;
        }

        public synchronized Object getData() {
            return data;
        }

        public int getProcessId() {
            return AppProcess.PID;
        }

        public int getThreadId() {
            return threadId;
        }

        public long getTimeNanos() {
            return timeNanos;
        }
    }

    private EventLog() {}

    public static int getTagCode(String name) {
        return -1;
    }

    public static String getTagName(int tag) {
        return null;
    }

    public static int writeEvent(int tag, int value) {
        return add(tag, value);
    }

    public static int writeEvent(int tag, long value) {
        return add(tag, value);
    }

    public static int writeEvent(int tag, float value) {
        return add(tag, value);
    }

    public static int writeEvent(int tag, String value) {
        return add(tag, item(value));
    }

    public static int writeEvent(int tag, Object... values) {
        return add(tag, values == null ? item(null) : Arrays.stream(values).map(EventLog::item).toArray());
    }

    private static Object item(Object value) {
        if (value == null) return "NULL";
        if (
            value instanceof String || value instanceof Integer || value instanceof Long || value instanceof Float
        ) return value;
        throw new IllegalArgumentException("Invalid payload item type");
    }

    private static synchronized int add(int tag, Object data) {
        if (events.size() == CAPACITY) events.removeFirst();
        events.addLast(new Event(tag, data));
        return Integer.BYTES + sizeOf(data);
    }

    /** Returns the bytes that a device would store: one for the type, and then the value. */
    private static int sizeOf(Object data) {
        if (data instanceof Object[] items) return 2 + Arrays.stream(items).mapToInt(EventLog::sizeOf).sum();
        if (data instanceof String text) return 1 + Integer.BYTES + text.getBytes(StandardCharsets.UTF_8).length;
        return 1 + (data instanceof Long ? Long.BYTES : Integer.BYTES);
    }

    public static synchronized void readEvents(int[] tags, Collection<Event> into) throws IOException {
        for (Event event : events) {
            if (Arrays.stream(tags).anyMatch(tag -> tag == event.tag)) into.add(event);
        }
    }
}
