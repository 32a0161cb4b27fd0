package android.text;

import android.graphics.Paint;
import android.util.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

public class SpannableStringBuilder implements CharSequence, GetChars, Spannable, Editable, Appendable {

    /** A span that an edit has moved, with where it was; or has brought, with -1. */
    private record Move(SpanTable.Entry entry, int oldStart, int oldEnd) {}

    private final StringBuilder text;
    private final SpanTable spans = new SpanTable();
    private InputFilter[] filters = {};
    private int watcherDepth;

    public SpannableStringBuilder() {
        this("");
    }

    public SpannableStringBuilder(CharSequence source) {
        this(source, 0, source.length());
    }

    public SpannableStringBuilder(CharSequence source, int start, int end) {
        text = new StringBuilder(TextUtils.substring(source, start, end));
        spans.copy(text, 0, source, start, end, span -> !(span instanceof NoCopySpan));
    }

    public static SpannableStringBuilder valueOf(CharSequence source) {
        return source instanceof SpannableStringBuilder same ? same : new SpannableStringBuilder(source);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public char charAt(int index) {
        return text.charAt(index);
    }

    @Override
    public void getChars(int start, int end, char[] into, int offset) {
        SpanTable.checkRange("getChars", start, end, length());
        text.getChars(start, end, into, offset);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return new SpannableStringBuilder(this, start, end);
    }

    @Override
    public String toString() {
        return text.toString();
    }

    @Override
    public boolean equals(Object other) {
        return SpanTable.areEqual(this, other);
    }

    @Override
    public int hashCode() {
        return SpanTable.hashOf(this);
    }

    public int getTextRunCursor(int contextStart, int contextEnd, int direction, int offset, int option, Paint paint) {
        return paint.getTextRunCursor(toString(), contextStart, contextEnd, direction == 1, offset, option);
    }

    // Spans.

    @Override
    public void setSpan(Object span, int start, int end, int flags) {
        SpanTable.checkRange("setSpan", start, end, length());
        if (start == end && SpanTable.isExclusive(flags)) {
            Log.e("SpannableStringBuilder", "SPAN_EXCLUSIVE_EXCLUSIVE spans cannot have a zero length");
            return;
        }
        spans.set(this, span, start, end, flags);
    }

    @Override
    public void removeSpan(Object span) {
        spans.remove(this, span);
    }

    @Override
    public void clearSpans() {
        for (int i = spans.entries.size() - 1; i >= 0; i = Math.min(i, spans.entries.size()) - 1) {
            spans.remove(this, spans.entries.get(i).span);
        }
    }

    @Override
    public <T> T[] getSpans(int start, int end, Class<T> type) {
        return spans.find(start, end, type);
    }

    @Override
    public int getSpanStart(Object span) {
        return spans.startOf(span);
    }

    @Override
    public int getSpanEnd(Object span) {
        return spans.endOf(span);
    }

    @Override
    public int getSpanFlags(Object span) {
        return spans.flagsOf(span);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int nextSpanTransition(int start, int limit, Class type) {
        return spans.nextTransition(start, limit, type);
    }

    // Editing.

    @Override
    public InputFilter[] getFilters() {
        return filters;
    }

    @Override
    public void setFilters(InputFilter[] filters) {
        if (filters == null) throw new IllegalArgumentException();
        this.filters = filters;
    }

    public int getTextWatcherDepth() {
        return watcherDepth;
    }

    @Override
    public void clear() {
        replace(0, length(), "", 0, 0);
    }

    @Override
    public SpannableStringBuilder delete(int start, int end) {
        return replace(start, end, "", 0, 0);
    }

    @Override
    public SpannableStringBuilder insert(int where, CharSequence source) {
        return replace(where, where, source, 0, source.length());
    }

    @Override
    public SpannableStringBuilder insert(int where, CharSequence source, int start, int end) {
        return replace(where, where, source, start, end);
    }

    @Override
    public SpannableStringBuilder append(CharSequence source) {
        return replace(length(), length(), source, 0, source.length());
    }

    @Override
    public SpannableStringBuilder append(CharSequence source, int start, int end) {
        return replace(length(), length(), source, start, end);
    }

    @Override
    public SpannableStringBuilder append(char c) {
        return append(String.valueOf(c));
    }

    public SpannableStringBuilder append(CharSequence source, Object span, int flags) {
        int start = length();
        append(source);
        setSpan(span, start, length(), flags);
        return this;
    }

    @Override
    public SpannableStringBuilder replace(int start, int end, CharSequence source) {
        return replace(start, end, source, 0, source.length());
    }

    @Override
    public SpannableStringBuilder replace(int start, int end, CharSequence source, int from, int to) {
        SpanTable.checkRange("replace", start, end, length());
        for (InputFilter filter : filters) {
            CharSequence filtered = filter.filter(source, from, to, this, start, end);
            if (filtered == null) continue;
            source = filtered;
            from = 0;
            to = filtered.length();
        }
        CharSequence piece =
            source instanceof Spanned ? new SpannedString(source, from, to) : TextUtils.substring(source, from, to);
        if (start == end && piece.length() == 0 && !bringsSpans(piece)) return this;
        TextWatcher[] watchers = getSpans(start, end, TextWatcher.class);
        tell(watchers, watcher -> watcher.beforeTextChanged(this, start, end - start, piece.length()));
        List<Move> moves = edit(start, end, piece);
        tell(watchers, watcher -> watcher.onTextChanged(this, start, end - start, piece.length()));
        tell(watchers, watcher -> watcher.afterTextChanged(this));
        // Those who watch spans hear last, when those who watch text have laid it out.
        for (Move move : moves) {
            if (getSpanStart(move.entry.span) >= 0) spans.announce(this, move.entry, move.oldStart, move.oldEnd);
        }
        return this;
    }

    private static boolean bringsSpans(CharSequence piece) {
        return (
            piece instanceof SpannedString styled &&
            styled.spans.entries.stream().anyMatch(entry -> !SpanTable.isExclusive(entry.flags))
        );
    }

    private void tell(TextWatcher[] watchers, Consumer<TextWatcher> news) {
        watcherDepth++;
        try {
            for (TextWatcher watcher : watchers) news.accept(watcher);
        } finally {
            watcherDepth--;
        }
    }

    private List<Move> edit(int start, int end, CharSequence piece) {
        int count = piece.length();
        if (start < end) removeSwallowed(start, end, count == 0);
        List<Move> moves = new ArrayList<>();
        for (SpanTable.Entry entry : spans.entries) {
            if (entry.end < start) continue;
            Move move = new Move(entry, entry.start, entry.end);
            boolean isCursor = entry.span == Selection.SELECTION_START || entry.span == Selection.SELECTION_END;
            if (isCursor && count > 0 && entry.start > start && entry.start < end) {
                entry.start = start + (int) (((long) (entry.start - start) * count) / (end - start));
                entry.end = entry.start;
            } else {
                entry.end = moved(entry.end, entry.endKind(), start, end, count);
                entry.start = Math.min(moved(entry.start, entry.startKind(), start, end, count), entry.end);
            }
            if (entry.start != move.oldStart || entry.end != move.oldEnd) moves.add(move);
        }
        text.replace(start, end, piece.toString());
        for (SpanTable.Entry entry : spans.copy(this, start, piece, 0, count, span -> true))
            moves.add(new Move(entry, -1, -1));
        return moves;
    }

    /** Removes the exclusive spans that lose all of their text. One whose text is replaced as a whole stays. */
    private void removeSwallowed(int start, int end, boolean isDeletion) {
        for (SpanTable.Entry entry : new ArrayList<>(spans.entries)) {
            boolean isInside = entry.start >= start && entry.end <= end;
            boolean isWhole = entry.start == start && entry.end == end;
            if (isInside && SpanTable.isExclusive(entry.flags) && (isDeletion || !isWhole)) spans.remove(
                this,
                entry.span
            );
        }
    }

    /** Returns where an end of a span goes when the text from start to end gives way to so many characters. */
    private int moved(int offset, int kind, int start, int end, int count) {
        int growth = count - (end - start);
        if (offset < start) return offset;
        if (offset > end) return offset + growth;
        if (kind == SpanTable.PARAGRAPH) {
            if (offset == start) return start == length() ? start + count : start;
            int lineBreak = text.indexOf("\n", end);
            return (lineBreak < 0 ? length() : lineBreak + 1) + growth;
        }
        // An end at either edge of text that is replaced keeps to its edge.
        if (start < end && (offset == start || offset == end)) return offset == start ? start : start + count;
        return kind == SpanTable.POINT ? start + count : start;
    }
}
