package android.text;

/** What SpannedString and SpannableString share: text that never changes, with spans. */
abstract class FixedText implements Spanned, GetChars {

    final SpanTable spans = new SpanTable();
    private final String text;

    FixedText(CharSequence source, int start, int end) {
        text = TextUtils.substring(source, start, end);
        spans.copy(text, 0, source, start, end, span -> true);
    }

    @Override
    public final int length() {
        return text.length();
    }

    @Override
    public final char charAt(int index) {
        return text.charAt(index);
    }

    @Override
    public final void getChars(int start, int end, char[] into, int offset) {
        text.getChars(start, end, into, offset);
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

    @Override
    public boolean equals(Object other) {
        return SpanTable.areEqual(this, other);
    }

    @Override
    public int hashCode() {
        return SpanTable.hashOf(this);
    }

    @Override
    public final String toString() {
        return text;
    }
}
