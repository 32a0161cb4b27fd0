package android.text;

/** As on a device, only charAt sees the replacement: getChars and toString give the source. */
public class AlteredCharSequence implements CharSequence, GetChars {

    private final CharSequence source;
    private final char[] replacement;
    private final int start;
    private final int end;

    private AlteredCharSequence(CharSequence source, char[] replacement, int start, int end) {
        this.source = source;
        this.replacement = replacement;
        this.start = start;
        this.end = end;
    }

    public static AlteredCharSequence make(CharSequence source, char[] replacement, int start, int end) {
        return source instanceof Spanned spanned
            ? new Styled(spanned, replacement, start, end)
            : new AlteredCharSequence(source, replacement, start, end);
    }

    @Override
    public int length() {
        return source.length();
    }

    @Override
    public char charAt(int index) {
        return index >= start && index < end ? replacement[index - start] : source.charAt(index);
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return make(source.subSequence(from, to), replacement, start - from, end - from);
    }

    @Override
    public void getChars(int from, int to, char[] into, int offset) {
        TextUtils.getChars(source, from, to, into, offset);
    }

    @Override
    public String toString() {
        return TextUtils.substring(this, 0, length());
    }

    private static final class Styled extends AlteredCharSequence implements Spanned {

        private final Spanned spans;

        Styled(Spanned source, char[] replacement, int start, int end) {
            super(source, replacement, start, end);
            spans = source;
        }

        @Override
        public <T> T[] getSpans(int from, int to, Class<T> type) {
            return spans.getSpans(from, to, type);
        }

        @Override
        public int getSpanStart(Object span) {
            return spans.getSpanStart(span);
        }

        @Override
        public int getSpanEnd(Object span) {
            return spans.getSpanEnd(span);
        }

        @Override
        public int getSpanFlags(Object span) {
            return spans.getSpanFlags(span);
        }

        @Override
        @SuppressWarnings("rawtypes")
        public int nextSpanTransition(int from, int limit, Class type) {
            return spans.nextSpanTransition(from, limit, type);
        }
    }
}
