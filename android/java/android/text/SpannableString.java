package android.text;

public class SpannableString extends FixedText implements CharSequence, GetChars, Spannable {

    public SpannableString(CharSequence source) {
        this(source, 0, source.length());
    }

    private SpannableString(CharSequence source, int start, int end) {
        super(source, start, end);
    }

    public static SpannableString valueOf(CharSequence source) {
        return source instanceof SpannableString same ? same : new SpannableString(source);
    }

    @Override
    public void setSpan(Object span, int start, int end, int flags) {
        spans.set(this, span, start, end, flags);
    }

    @Override
    public void removeSpan(Object span) {
        spans.remove(this, span);
    }

    @Override
    public final CharSequence subSequence(int start, int end) {
        return new SpannableString(this, start, end);
    }
}
