package android.text;

import java.util.Locale;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

public interface InputFilter {
    CharSequence filter(CharSequence source, int start, int end, Spanned target, int targetStart, int targetEnd);

    class AllCaps implements InputFilter {

        private final Locale locale;

        public AllCaps() {
            locale = null;
        }

        public AllCaps(Locale locale) {
            this.locale = Objects.requireNonNull(locale);
        }

        @Override
        public CharSequence filter(
            CharSequence source,
            int start,
            int end,
            Spanned target,
            int targetStart,
            int targetEnd
        ) {
            UnaryOperator<String> capitals = text -> text.toUpperCase(locale != null ? locale : Locale.getDefault());
            String text = TextUtils.substring(source, start, end);
            String upper = capitals.apply(text);
            if (upper.equals(text)) return null;
            if (!(source instanceof Spanned spanned)) return upper;
            // A capital may be longer than its letter.
            IntUnaryOperator moved = offset ->
                capitals.apply(text.substring(0, Math.max(0, Math.min(offset, end) - start))).length();
            SpannableString styled = new SpannableString(upper);
            for (Object span : spanned.getSpans(start, end, Object.class)) {
                styled.spans.put(
                    span,
                    moved.applyAsInt(spanned.getSpanStart(span)),
                    moved.applyAsInt(spanned.getSpanEnd(span)),
                    spanned.getSpanFlags(span)
                );
            }
            return styled;
        }
    }

    class LengthFilter implements InputFilter {

        private final int max;

        public LengthFilter(int max) {
            this.max = max;
        }

        public int getMax() {
            return max;
        }

        @Override
        public CharSequence filter(
            CharSequence source,
            int start,
            int end,
            Spanned target,
            int targetStart,
            int targetEnd
        ) {
            int room = max - (target.length() - (targetEnd - targetStart));
            if (room <= 0) return "";
            if (room >= end - start) return null;
            boolean splitsPair = Character.isHighSurrogate(source.charAt(start + room - 1));
            return source.subSequence(start, start + room - (splitsPair ? 1 : 0));
        }
    }
}
