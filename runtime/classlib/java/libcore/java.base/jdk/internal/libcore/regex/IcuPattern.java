package jdk.internal.libcore.regex;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import jdk.internal.libcore.Callers;

/**
 * Translates a regular expression from ICU's dialect, which is Android's, to the JDK's.
 *
 * <p>ICU's classes and case are always Unicode's, which two of the JDK's flags arrange. The rest is syntax: ICU has
 * more names for properties and more operators on sets, and refuses some patterns that the JDK takes, such as a lone
 * brace. The translation spells everything out, so that nothing in it can mean something else to the JDK.
 */
public final class IcuPattern {

    public record Translation(String pattern, int flags) {}

    /** A group that is open, with the flags that hold again after it. */
    private record Group(int outerFlags, boolean looksBehind, boolean isRepeatable) {}

    private static final String MISMATCHED = "Incorrectly nested parentheses in regexp pattern";
    private static final String BAD_INTERVAL = "Error in {min,max} interval";
    private static final String NOT_LINE_END = "[^\\n-\\r\\x85\\u2028\\u2029]";
    private static final int UNBOUNDED = Integer.MAX_VALUE;
    private static final int MOST_REPEATS = 0xffffff;

    private final Source in;
    private final StringBuilder out = new StringBuilder();
    private final Deque<Group> open = new ArrayDeque<>();
    private int captures;
    private int highestReference;
    /** Whether what was read last can take a quantifier. */
    private boolean isRepeatable;

    private IcuPattern(String pattern, int flags) {
        in = new Source(pattern, flags);
    }

    /** A pattern of the library's own is written for the JDK, so it stays as it is if ICU would refuse it. */
    public static Translation translate(String pattern, int flags) {
        try {
            if ((flags & Pattern.CANON_EQ) != 0) throw new IllegalArgumentException("CANON_EQ flag isn't supported");
            if ((flags & Pattern.UNICODE_CHARACTER_CLASS) != 0) throw new IllegalArgumentException(
                "UNICODE_CHARACTER_CLASS flag not supported"
            );
            String translated = (flags & Pattern.LITERAL) != 0 ? pattern : new IcuPattern(pattern, flags).read();
            return new Translation(
                translated,
                (flags & ~Pattern.COMMENTS) | Pattern.UNICODE_CHARACTER_CLASS | Pattern.UNICODE_CASE
            );
        } catch (IllegalArgumentException refusal) {
            if (Callers.isLibraryPattern()) return new Translation(pattern, flags);
            throw refusal;
        }
    }

    private String read() {
        for (in.skipSpace(); in.peek() != Source.END; in.skipSpace()) {
            int c = in.next();
            switch (c) {
                case '(' -> openGroup();
                case ')' -> closeGroup();
                case '[' -> term(new IcuSet(in).read(), true);
                case '\\' -> escape();
                case '*', '+' -> repeat(Character.toString(c), UNBOUNDED);
                case '?' -> repeat("?", 1);
                case '{' -> interval();
                case '}' -> throw in.error(Source.SYNTAX);
                case '|' -> term("|", false);
                case '^', '$' -> term(Character.toString(c), true);
                case '.' -> term(in.has(Pattern.DOTALL | Pattern.UNIX_LINES) ? "." : NOT_LINE_END, true);
                default -> term(Source.literal(c), true);
            }
        }
        if (!open.isEmpty()) throw in.error(MISMATCHED);
        if (highestReference > captures) throw in.error("Back-reference to a non-existent capture group");
        return out.toString();
    }

    private void term(String text, boolean canRepeat) {
        out.append(text);
        isRepeatable = canRepeat;
    }

    private void repeat(String quantifier, int most) {
        if (!isRepeatable) throw in.error(Source.SYNTAX);
        if (most == UNBOUNDED && open.stream().anyMatch(Group::looksBehind)) {
            throw in.error("Look-behind pattern matches must have a bounded maximum length");
        }
        term(quantifier, false);
        in.skipSpace();
        if (in.peek() == '?' || in.peek() == '+') out.append((char) in.next());
    }

    private void interval() {
        if (!isRepeatable) throw in.error(Source.SYNTAX);
        int fewest = count();
        int most = in.take(",") ? count() : fewest;
        if (fewest == Source.END || !in.take("}")) throw in.error(BAD_INTERVAL);
        if (most == Source.END) {
            repeat("{" + fewest + ",}", UNBOUNDED);
        } else if (most < fewest) {
            throw in.error("In {min,max}, max is less than min");
        } else {
            repeat("{" + fewest + "," + most + "}", most);
        }
    }

    private int count() {
        in.skipSpace();
        int count = in.number(10, 1, Integer.MAX_VALUE);
        if (count > MOST_REPEATS) throw in.error("Decimal number is too large");
        in.skipSpace();
        return count;
    }

    private void openGroup() {
        if (!in.take("?")) {
            captures++;
            begin("(", false, true);
        } else if (in.take("#")) {
            if (in.until(")") == null) throw in.error(MISMATCHED);
        } else if (in.sees("<=") || in.sees("<!")) {
            in.next();
            begin("(?<" + (char) in.next(), true, false);
        } else if (in.sees("=") || in.sees("!")) {
            begin("(?" + (char) in.next(), false, false);
        } else if (in.sees(":") || in.sees(">")) {
            begin("(?" + (char) in.next(), false, true);
        } else if (in.take("<")) {
            captures++;
            begin("(?<" + groupName() + ">", false, true);
        } else {
            setFlags();
        }
    }

    private void begin(String opening, boolean looksBehind, boolean canRepeat) {
        open.push(new Group(in.flags, looksBehind, canRepeat));
        term(opening, false);
    }

    private void closeGroup() {
        if (open.isEmpty()) throw in.error(MISMATCHED);
        Group group = open.pop();
        in.flags = group.outerFlags;
        term(")", group.isRepeatable);
    }

    /** The JDK has the same rules for a name. */
    private String groupName() {
        String name = in.until(">");
        if (name == null) throw in.error("Invalid capture group name");
        return name;
    }

    private void setFlags() {
        StringBuilder letters = new StringBuilder("(?");
        int flags = in.flags;
        boolean turnsOn = true;
        do {
            int letter = in.next();
            int flag = flagOf(letter);
            turnsOn &= letter != '-';
            flags = turnsOn ? flags | flag : flags & ~flag;
            if ("dims-".indexOf(letter) >= 0) letters.append((char) letter);
        } while (!in.sees(")") && !in.sees(":"));
        if (in.next() == ':') begin(letters + ":", false, true);
        else term(letters + ")", false);
        in.flags = flags;
    }

    private int flagOf(int letter) {
        return switch (letter) {
            case 'd' -> Pattern.UNIX_LINES;
            case 'i' -> Pattern.CASE_INSENSITIVE;
            case 'm' -> Pattern.MULTILINE;
            case 's' -> Pattern.DOTALL;
            case 'x' -> Pattern.COMMENTS;
            case 'u', 'w', '-' -> 0;
            default -> throw in.error(Source.SYNTAX);
        };
    }

    private void escape() {
        String set = in.classEscape();
        int c = in.peek();
        if (set != null) {
            term(set, true);
        } else if (in.take("Q")) {
            in.quotation()
                .codePoints()
                .forEach(quoted -> term(Source.literal(quoted), true));
        } else if (c != Source.END && "AbBGzZRX".indexOf(c) >= 0) {
            term("\\" + (char) in.next(), c == 'R' || c == 'X');
        } else if (in.take("k<")) {
            term("\\k<" + groupName() + ">", true);
        } else if (c >= '1' && c <= '9') {
            backReference();
        } else {
            term(Source.literal(in.characterEscape()), true);
        }
    }

    /** It takes digits until the number is as high as that of the groups so far. */
    private void backReference() {
        int group = in.number(10, 1, 1);
        while (group < captures && in.peek() >= '0' && in.peek() <= '9') group = 10 * group + in.number(10, 1, 1);
        highestReference = Math.max(highestReference, group);
        term("(?:\\" + group + ")", true);
    }
}
