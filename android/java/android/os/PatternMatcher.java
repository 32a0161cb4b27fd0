package android.os;

import android.internal.SimpleCreator;
import java.util.regex.Pattern;

public class PatternMatcher implements Parcelable {

    public static final int PATTERN_LITERAL = 0;
    public static final int PATTERN_PREFIX = 1;
    public static final int PATTERN_SIMPLE_GLOB = 2;
    public static final int PATTERN_ADVANCED_GLOB = 3;
    public static final int PATTERN_SUFFIX = 4;
    public static final Creator<PatternMatcher> CREATOR = new SimpleCreator<>(
        PatternMatcher::new,
        PatternMatcher[]::new
    );
    private static final String[] TYPE_NAMES = { "LITERAL", "PREFIX", "GLOB", "ADVANCED", "SUFFIX" };

    private final String pattern;
    private final int type;
    private final Pattern advanced;

    public PatternMatcher(String pattern, int type) {
        this.pattern = pattern;
        this.type = type;
        advanced = type == PATTERN_ADVANCED_GLOB ? compile(pattern) : null;
    }

    public PatternMatcher(Parcel in) {
        this(in.readString(), in.readInt());
    }

    public final String getPath() {
        return pattern;
    }

    public final int getType() {
        return type;
    }

    public boolean match(String text) {
        if (text == null) return false;
        return switch (type) {
            case PATTERN_LITERAL -> text.equals(pattern);
            case PATTERN_PREFIX -> text.startsWith(pattern);
            case PATTERN_SUFFIX -> text.endsWith(pattern);
            case PATTERN_SIMPLE_GLOB -> matchesGlob(text);
            case PATTERN_ADVANCED_GLOB -> advanced.matcher(text).matches();
            default -> false;
        };
    }

    /** A glob never backtracks: "a*" takes every a, and ".*" stops at the first of the character that follows it. */
    private boolean matchesGlob(String text) {
        int at = 0;
        int i = 0;
        while (i < pattern.length()) {
            boolean isAny = pattern.charAt(i) == '.';
            i = skipEscape(i);
            char wanted = pattern.charAt(i++);
            if (!pattern.startsWith("*", i)) {
                if (at == text.length() || (!isAny && text.charAt(at) != wanted)) return false;
                at++;
            } else if (!isAny) {
                i++;
                while (at < text.length() && text.charAt(at) == wanted) at++;
            } else if (i + 1 == pattern.length()) {
                return true;
            } else {
                i = skipEscape(i + 1);
                at = text.indexOf(pattern.charAt(i++), at) + 1;
                if (at == 0) return false;
            }
        }
        return at == text.length();
    }

    private int skipEscape(int i) {
        return pattern.charAt(i) == '\\' && i + 1 < pattern.length() ? i + 1 : i;
    }

    /** An advanced glob is a regular expression with only sets and counts, and counts that never give back. */
    private static Pattern compile(String glob) {
        StringBuilder regex = new StringBuilder();
        boolean inSet = false;
        boolean canRepeat = false;
        for (int i = 0; i < glob.length(); i++) {
            char c = glob.charAt(i);
            if (!inSet && "*+{".indexOf(c) >= 0) {
                int end = c == '{' ? glob.indexOf('}', i) : i;
                if (!canRepeat || end < 0) throw new IllegalArgumentException("Bad modifier in " + glob);
                regex.append(glob, i, end + 1).append('+');
                i = end;
                canRepeat = false;
                continue;
            }
            canRepeat = true;
            if (c == (inSet ? ']' : '[')) {
                inSet = !inSet;
                regex.append(c);
            } else if (inSet ? c == '-' || c == '^' : c == '.') {
                regex.append(c);
            } else {
                if (c == '\\' && ++i == glob.length()) throw new IllegalArgumentException(
                    "Escape at the end of " + glob
                );
                regex
                    .append("\\x{")
                    .append(Integer.toHexString(glob.charAt(i)))
                    .append('}');
            }
        }
        return Pattern.compile(regex.toString(), Pattern.DOTALL);
    }

    @Override
    public String toString() {
        return (
            "PatternMatcher{" + (type >= 0 && type < TYPE_NAMES.length ? TYPE_NAMES[type] + ": " : "? ") + pattern + "}"
        );
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeString(pattern);
        out.writeInt(type);
    }
}
