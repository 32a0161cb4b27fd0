package android.text;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The spans of a text, in the order in which they were set. */
final class SpanTable {

    /** How an end of a span moves when text is put at it: a mark stays before the text, and a point goes after it. */
    static final int MARK = 1;
    static final int POINT = 2;
    static final int PARAGRAPH = 3;

    static final class Entry {

        final Object span;
        int start;
        int end;
        int flags;

        Entry(Object span) {
            this.span = span;
        }

        int startKind() {
            return (flags >> 4) & 0xf;
        }

        int endKind() {
            return flags & 0xf;
        }

        /** One that only touches a range is not in it, unless either is empty. */
        boolean overlaps(int from, int to) {
            return start == end || from == to ? start <= to && end >= from : start < to && end > from;
        }
    }

    final List<Entry> entries = new ArrayList<>();
    private final Map<Object, Entry> bySpan = new IdentityHashMap<>(2);

    static void checkRange(String operation, int start, int end, int length) {
        String fault =
            end < start
                ? "has end before start"
                : end > length
                  ? "ends beyond length " + length
                  : start < 0
                    ? "starts before 0"
                    : null;
        if (fault != null) throw new IndexOutOfBoundsException(operation + " (" + start + " ... " + end + ") " + fault);
    }

    private static boolean isBoundary(CharSequence text, int offset) {
        return offset == 0 || offset == text.length() || text.charAt(offset - 1) == '\n';
    }

    static boolean keepsToParagraphs(CharSequence text, int start, int end, int flags) {
        return (
            ((flags & 0xf0) != PARAGRAPH << 4 || isBoundary(text, start)) &&
            ((flags & 0xf) != PARAGRAPH || isBoundary(text, end))
        );
    }

    static boolean isExclusive(int flags) {
        return (flags & Spanned.SPAN_POINT_MARK_MASK) == Spanned.SPAN_EXCLUSIVE_EXCLUSIVE;
    }

    /** Sets a span, and tells no one. */
    Entry put(Object span, int start, int end, int flags) {
        Entry entry = bySpan.get(span);
        if (entry == null) {
            entry = new Entry(span);
            bySpan.put(span, entry);
            entries.add(entry);
        }
        entry.start = start;
        entry.end = end;
        entry.flags = flags;
        return entry;
    }

    /** Adds the spans that a part of another text has and this one lacks, now that the part is at an offset here. */
    List<Entry> copy(
        CharSequence owner,
        int offset,
        CharSequence source,
        int from,
        int to,
        Predicate<Object> isWanted
    ) {
        List<Entry> added = new ArrayList<>();
        if (!(source instanceof Spanned spanned)) return added;
        for (Object span : spanned.getSpans(from, to, Object.class)) {
            int start = Math.max(spanned.getSpanStart(span), from) - from + offset;
            int end = Math.min(spanned.getSpanEnd(span), to) - from + offset;
            int flags = spanned.getSpanFlags(span);
            boolean canBe =
                keepsToParagraphs(owner, start, end, flags) &&
                !(owner instanceof Editable && start == end && isExclusive(flags));
            if (canBe && isWanted.test(span) && !bySpan.containsKey(span)) added.add(put(span, start, end, flags));
        }
        return added;
    }

    void set(Spannable owner, Object span, int start, int end, int flags) {
        checkRange("setSpan", start, end, owner.length());
        if (!keepsToParagraphs(owner, start, end, flags)) {
            throw new RuntimeException(
                "PARAGRAPH span must start and end at paragraph boundary (" + start + " ... " + end + ")"
            );
        }
        int oldStart = startOf(span);
        int oldEnd = endOf(span);
        announce(owner, put(span, start, end, flags), oldStart, oldEnd);
    }

    /** Tells the watchers that a span has moved, or that it is new if its old start is -1. */
    void announce(Spannable owner, Entry entry, int oldStart, int oldEnd) {
        int start = entry.start;
        int end = entry.end;
        if (oldStart < 0) {
            for (SpanWatcher watcher : owner.getSpans(start, end, SpanWatcher.class))
                watcher.onSpanAdded(owner, entry.span, start, end);
            return;
        }
        for (SpanWatcher watcher : owner.getSpans(
            Math.min(start, oldStart),
            Math.min(Math.max(end, oldEnd), owner.length()),
            SpanWatcher.class
        )) {
            watcher.onSpanChanged(owner, entry.span, oldStart, oldEnd, start, end);
        }
    }

    void remove(Spannable owner, Object span) {
        Entry entry = bySpan.remove(span);
        if (entry == null) return;
        entries.remove(entries.lastIndexOf(entry));
        for (SpanWatcher watcher : owner.getSpans(entry.start, entry.end, SpanWatcher.class)) {
            watcher.onSpanRemoved(owner, span, entry.start, entry.end);
        }
    }

    int startOf(Object span) {
        Entry entry = bySpan.get(span);
        return entry == null ? -1 : entry.start;
    }

    int endOf(Object span) {
        Entry entry = bySpan.get(span);
        return entry == null ? -1 : entry.end;
    }

    int flagsOf(Object span) {
        Entry entry = bySpan.get(span);
        return entry == null ? 0 : entry.flags;
    }

    /** Those of higher priority come first. */
    @SuppressWarnings("unchecked")
    <T> T[] find(int start, int end, Class<T> type) {
        List<Entry> found = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.overlaps(start, end) && (type == null || type.isInstance(entry.span))) found.add(entry);
        }
        if (found.size() > 1) found.sort(
            (a, b) -> (b.flags & Spanned.SPAN_PRIORITY) - (a.flags & Spanned.SPAN_PRIORITY)
        );
        T[] spans = (T[]) Array.newInstance(type == null ? Object.class : type, found.size());
        for (int i = 0; i < spans.length; i++) spans[i] = (T) found.get(i).span;
        return spans;
    }

    int nextTransition(int start, int limit, Class<?> type) {
        int next = limit;
        for (Entry entry : entries) {
            int edge = entry.start > start ? entry.start : entry.end;
            if (edge > start && edge < next && (type == null || type.isInstance(entry.span))) next = edge;
        }
        return next;
    }

    static boolean areEqual(Spanned a, Object other) {
        if (!(other instanceof Spanned b) || !a.toString().equals(b.toString())) return false;
        return describe(a).equals(describe(b));
    }

    static int hashOf(Spanned text) {
        return 31 * text.toString().hashCode() + describe(text).hashCode();
    }

    private static List<Object> describe(Spanned text) {
        List<Object> facts = new ArrayList<>();
        for (Object span : text.getSpans(0, text.length(), Object.class)) {
            Collections.addAll(
                facts,
                span == text ? null : span,
                text.getSpanStart(span),
                text.getSpanEnd(span),
                text.getSpanFlags(span)
            );
        }
        return facts;
    }
}
