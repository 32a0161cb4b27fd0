package android.text;

public abstract class LoginFilter implements InputFilter {

    private final boolean keepsInvalid;

    LoginFilter(boolean keepsInvalid) {
        this.keepsInvalid = keepsInvalid;
    }

    public abstract boolean isAllowed(char c);

    public void onStart() {}

    public void onInvalidCharacter(char c) {}

    public void onStop() {}

    private boolean check(char c) {
        boolean isAllowed = isAllowed(c);
        if (!isAllowed) onInvalidCharacter(c);
        return isAllowed;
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
        onStart();
        for (int i = 0; i < targetStart; i++) check(target.charAt(i));
        SpannableStringBuilder kept = new SpannableStringBuilder(source, start, Math.max(start, end));
        for (int i = start; i < end; i++) {
            int at = kept.length() - (end - i);
            if (!check(source.charAt(i)) && !keepsInvalid) kept.delete(at, at + 1);
        }
        for (int i = targetEnd; i < target.length(); i++) check(target.charAt(i));
        onStop();
        return kept.length() >= end - start ? null : kept;
    }

    public static class UsernameFilterGMail extends LoginFilter {

        public UsernameFilterGMail() {
            super(false);
        }

        public UsernameFilterGMail(boolean keepsInvalid) {
            super(keepsInvalid);
        }

        @Override
        public boolean isAllowed(char c) {
            return c == '.' || (c < 0x80 && Character.isLetterOrDigit(c));
        }
    }

    public static class UsernameFilterGeneric extends LoginFilter {

        public UsernameFilterGeneric() {
            super(false);
        }

        public UsernameFilterGeneric(boolean keepsInvalid) {
            super(keepsInvalid);
        }

        @Override
        public boolean isAllowed(char c) {
            return "@_-+.".indexOf(c) >= 0 || (c < 0x80 && Character.isLetterOrDigit(c));
        }
    }

    public static class PasswordFilterGMail extends LoginFilter {

        public PasswordFilterGMail() {
            super(false);
        }

        public PasswordFilterGMail(boolean keepsInvalid) {
            super(keepsInvalid);
        }

        @Override
        public boolean isAllowed(char c) {
            return (c >= ' ' && c <= 0x7f) || (c >= 0xa0 && c <= 0xff);
        }
    }
}
