package android.text.util;

import android.widget.MultiAutoCompleteTextView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

public class Rfc822Tokenizer implements MultiAutoCompleteTextView.Tokenizer {

    /** The parts of one address, as they are read. */
    private static final class Parts {

        final StringBuilder name = new StringBuilder();
        final StringBuilder address = new StringBuilder();
        final StringBuilder comment = new StringBuilder();

        /** Reads up to a separator or the end, and returns where that is. */
        int read(CharSequence text, int from) {
            int i = from;
            while (i < text.length() && ",;".indexOf(text.charAt(i)) < 0) {
                char c = text.charAt(i++);
                switch (c) {
                    case '"' -> i = readUntil(text, i, '"', name);
                    case '(' -> i = readUntil(text, i, ')', comment);
                    case '<' -> i = readUntil(text, i, '>', address);
                    default -> name.append(c);
                }
            }
            return i;
        }

        /** Comments nest, and a backslash quotes anywhere but in angle brackets. */
        private static int readUntil(CharSequence text, int from, char closer, StringBuilder into) {
            int i = from;
            for (int depth = 1; i < text.length(); ) {
                char c = text.charAt(i++);
                if (c == '(' && closer == ')') depth++;
                if (c == closer && --depth == 0) break;
                into.append(c == '\\' && closer != '>' && i < text.length() ? text.charAt(i++) : c);
            }
            return i;
        }
    }

    public static Rfc822Token[] tokenize(CharSequence text) {
        List<Rfc822Token> tokens = new ArrayList<>();
        tokenize(text, tokens);
        return tokens.toArray(new Rfc822Token[0]);
    }

    public static void tokenize(CharSequence text, Collection<Rfc822Token> into) {
        for (int start = 0; start < text.length(); start++) {
            Parts parts = new Parts();
            start = parts.read(text, start);
            String name = parts.name.toString().trim().replaceAll(" +", " ");
            if (parts.address.length() > 0) {
                into.add(new Rfc822Token(name, parts.address.toString(), parts.comment.toString()));
            } else if (!name.isEmpty()) {
                into.add(new Rfc822Token(null, name, parts.comment.toString()));
            }
        }
    }

    @Override
    public int findTokenStart(CharSequence text, int cursor) {
        int found = 0;
        for (int end = findTokenEnd(text, 0); end < cursor; ) {
            int start = end + 1;
            while (start < cursor && start < text.length() && text.charAt(start) == ' ') start++;
            if (start < cursor) found = start;
            end = findTokenEnd(text, start);
        }
        return found;
    }

    @Override
    public int findTokenEnd(CharSequence text, int cursor) {
        return new Parts().read(text, cursor);
    }

    @Override
    public CharSequence terminateToken(CharSequence text) {
        return text + ", ";
    }
}
