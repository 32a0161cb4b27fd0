package android.text;

public final class SpannedString extends FixedText implements CharSequence, GetChars, Spanned {

    public SpannedString(CharSequence source) {
        this(source, 0, source.length());
    }

    SpannedString(CharSequence source, int start, int end) {
        super(source, start, end);
    }

    public static SpannedString valueOf(CharSequence source) {
        return source instanceof SpannedString same ? same : new SpannedString(source);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return new SpannedString(this, start, end);
    }
}
