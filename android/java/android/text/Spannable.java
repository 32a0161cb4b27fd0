package android.text;

public interface Spannable extends Spanned {
    void setSpan(Object span, int start, int end, int flags);
    void removeSpan(Object span);

    class Factory {

        private static final Factory INSTANCE = new Factory();

        public static Factory getInstance() {
            return INSTANCE;
        }

        public Spannable newSpannable(CharSequence source) {
            return new SpannableString(source);
        }
    }
}
