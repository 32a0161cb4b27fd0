package jdk.internal.libcore.regex;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern in ICU's syntax that is being read, and the escapes that mean the same in a set and outside one. */
final class Source {

    // ICU's descriptions of its errors.
    static final String SYNTAX = "Syntax error in regexp pattern";
    static final String BAD_ESCAPE = "Unrecognized backslash escape sequence in pattern";
    static final String BAD_PROPERTY = "Incorrect Unicode property";
    static final String UNKNOWN_PROPERTY = "U_ILLEGAL_ARGUMENT_ERROR";

    static final int END = -1;

    private final String text;
    int at;
    /** The flags of Pattern that hold here. */
    int flags;

    Source(String text, int flags) {
        this.text = text;
        this.flags = flags;
    }

    PatternSyntaxException error(String description) {
        return new PatternSyntaxException(description, text, at);
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    int peek() {
        return at < text.length() ? text.codePointAt(at) : END;
    }

    int next() {
        int c = peek();
        if (c != END) at += Character.charCount(c);
        return c;
    }

    boolean sees(String prefix) {
        return text.startsWith(prefix, at);
    }

    boolean take(String prefix) {
        boolean found = sees(prefix);
        if (found) at += prefix.length();
        return found;
    }

    /** Takes the text up to an ending, and that too. If there is none it takes nothing, and returns null. */
    String until(String ending) {
        int end = text.indexOf(ending, at);
        if (end < 0) return null;
        String part = text.substring(at, end);
        at = end + ending.length();
        return part;
    }

    /** Takes the text of a quotation, whose opening has been read. */
    String quotation() {
        String quoted = until("\\E");
        if (quoted != null) return quoted;
        quoted = text.substring(at);
        at = text.length();
        return quoted;
    }

    /** Passes over white space and comments, if the flags say so. */
    void skipSpace() {
        while (has(Pattern.COMMENTS)) {
            if (take("#")) {
                while (peek() != END && peek() != '\n' && peek() != '\r') next();
            } else if (peek() != END && " \t\n\013\f\r\u0085\u200e\u200f\u2028\u2029".indexOf(peek()) >= 0) {
                next();
            } else {
                return;
            }
        }
    }

    /** Takes some digits, and returns their value; or END if there are too few. */
    int number(int radix, int fewest, int most) {
        long value = 0;
        int count = 0;
        for (; count < most && peek() < 128 && Character.digit(peek(), radix) >= 0; count++) {
            value = Math.min(value * radix + Character.digit(next(), radix), Integer.MAX_VALUE);
        }
        return count < fewest ? END : (int) value;
    }

    /** After a backslash, takes an escape for a class of characters and returns it in the JDK's syntax; or null. */
    String classEscape() {
        if (peek() != END && "dDhHsSvVwW".indexOf(peek()) >= 0) return "\\" + (char) next();
        if (peek() != 'p' && peek() != 'P') return null;
        boolean isNegated = next() == 'P';
        String name = take("{") ? until("}") : null;
        if (name == null) throw error(BAD_PROPERTY);
        return property(name, isNegated);
    }

    String property(String name, boolean isNegated) {
        String set = IcuProperties.find(name);
        if (set == null) throw error(UNKNOWN_PROPERTY);
        return (isNegated ? "[^" : "[") + set + "]";
    }

    /** After a backslash, takes an escape for one character. */
    int characterEscape() {
        int c = next();
        int meant = switch (c) {
            case 'a' -> 0x07;
            case 'e' -> 0x1b;
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'c' -> peek() == END ? 'c' : next() & 0x1f;
            case '0' -> number(8, 1, peek() <= '3' ? 3 : 2);
            case 'u' -> joinedWithLow(number(16, 4, 4));
            case 'U' -> number(16, 8, 8);
            case 'x' -> take("{") ? braced(number(16, 1, 8)) : number(16, 1, 2);
            case 'N' -> named();
            default -> c < 128 && Character.isLetter(c) ? END : c;
        };
        if (!Character.isValidCodePoint(meant)) throw error(BAD_ESCAPE);
        return meant;
    }

    private int braced(int value) {
        return take("}") ? value : END;
    }

    /** Two escaped surrogates are one character. */
    private int joinedWithLow(int high) {
        int start = at;
        int low = Character.isHighSurrogate((char) high) && take("\\u") ? number(16, 4, 4) : END;
        if (Character.isLowSurrogate((char) low)) return Character.toCodePoint((char) high, (char) low);
        at = start;
        return high;
    }

    private int named() {
        String name = take("{") ? until("}") : null;
        try {
            if (name != null) return Character.codePointOf(name);
        } catch (IllegalArgumentException unknown) {
            // It is refused below.
        }
        throw error(BAD_PROPERTY);
    }

    /** Spells a character so that it means itself to the JDK, wherever it stands. */
    static String literal(int c) {
        if (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE) return "\\x{" + Integer.toHexString(c) + "}";
        boolean isPunctuation = c < 128 && !Character.isLetterOrDigit(c);
        return isPunctuation ? "\\" + (char) c : Character.toString(c);
    }
}
