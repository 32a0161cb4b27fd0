package android.internal.search;

import android.database.sqlite.SQLiteException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Cuts text into terms, as the tokenizers of sqlite.org/fts3.html do. */
public final class Tokenizer {

    /** A term, and the characters that it was made from. */
    public record Token(String term, int start, int end) {}

    private static final int ASCII = 128;

    private final boolean stems;
    private final boolean isUnicode;
    private boolean removesDiacritics = true;
    private String moreLetters = "";
    private String moreSeparators = "";

    /** The first word names the tokenizer, and the others are its options. */
    public Tokenizer(List<String> words) {
        String name = words.get(0);
        stems = name.equals("porter");
        isUnicode = name.equals("unicode61");
        if (!stems && !isUnicode && !name.equals("simple")) throw new SQLiteException("unknown tokenizer: " + name);
        for (String option : words.subList(1, words.size())) {
            String value = option.substring(option.indexOf('=') + 1);
            if (isUnicode && option.startsWith("remove_diacritics=")) removesDiacritics = !value.equals("0");
            else if (isUnicode && option.startsWith("tokenchars=")) moreLetters += value;
            else if (isUnicode && option.startsWith("separators=")) moreSeparators += value;
            else throw new SQLiteException("unknown option of a tokenizer: " + option);
        }
    }

    private boolean isInToken(int c) {
        if (!isUnicode) return c >= ASCII || Character.isLetterOrDigit(c) || (stems && c == '_');
        if (moreSeparators.indexOf(c) >= 0) return false;
        return (
            moreLetters.indexOf(c) >= 0 ||
            switch (Character.getType(c)) {
                case Character.LETTER_NUMBER, Character.OTHER_NUMBER, Character.PRIVATE_USE -> true;
                default -> Character.isLetterOrDigit(c) || isDiacritic(c);
            }
        );
    }

    private static boolean isDiacritic(int c) {
        return c >= 0x300 && c < 0x370;
    }

    private void appendFolded(StringBuilder term, int c) {
        if (c < ASCII) term.append((char) Character.toLowerCase(c));
        else if (!isUnicode) term.appendCodePoint(c);
        else if (!removesDiacritics) term.appendCodePoint(Character.toLowerCase(c));
        else if (!isDiacritic(c)) term.appendCodePoint(withoutDiacritics(Character.toLowerCase(c)));
    }

    /** Only Latin letters lose theirs. */
    private static int withoutDiacritics(int c) {
        char base = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFD).charAt(0);
        return base < ASCII ? base : c;
    }

    public List<Token> tokens(String text) {
        List<Token> tokens = new ArrayList<>();
        StringBuilder term = new StringBuilder();
        int start = 0;
        for (int at = 0; at <= text.length(); ) {
            int c = at < text.length() ? text.codePointAt(at) : 0;
            int next = at + Character.charCount(c);
            if (at < text.length() && isInToken(c)) {
                appendFolded(term, c);
            } else {
                if (!term.isEmpty()) tokens.add(
                    new Token(stems ? Porter.stem(term.toString()) : term.toString(), start, at)
                );
                term.setLength(0);
                start = next;
            }
            at = next;
        }
        return tokens;
    }
}
