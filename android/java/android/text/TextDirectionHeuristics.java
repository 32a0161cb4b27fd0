package android.text;

import android.internal.Scripts;
import java.nio.CharBuffer;
import java.util.Locale;
import java.util.function.Predicate;

public class TextDirectionHeuristics {

    public static final TextDirectionHeuristic LTR = new Rule(text -> false);
    public static final TextDirectionHeuristic RTL = new Rule(text -> true);
    public static final TextDirectionHeuristic FIRSTSTRONG_LTR = new Rule(text -> firstStrong(text) < 0);
    public static final TextDirectionHeuristic FIRSTSTRONG_RTL = new Rule(text -> firstStrong(text) <= 0);
    public static final TextDirectionHeuristic ANYRTL_LTR = new Rule(text ->
        text.codePoints().anyMatch(c -> directionOf(c) < 0)
    );
    public static final TextDirectionHeuristic LOCALE = new Rule(text -> Scripts.isRightToLeft(Locale.getDefault()));

    private record Rule(Predicate<CharSequence> test) implements TextDirectionHeuristic {
        @Override
        public boolean isRtl(char[] text, int start, int count) {
            return isRtl(CharBuffer.wrap(text), start, count);
        }

        @Override
        public boolean isRtl(CharSequence text, int start, int count) {
            if (
                text == null || start < 0 || count < 0 || text.length() - count < start
            ) throw new IllegalArgumentException();
            return test.test(CharBuffer.wrap(text, start, start + count));
        }
    }

    /** Returns 1 for a character that is written from the left, -1 for one from the right, and 0 for a neutral one. */
    static int directionOf(int c) {
        return switch (Character.getDirectionality(c)) {
            case Character.DIRECTIONALITY_LEFT_TO_RIGHT -> 1;
            case Character.DIRECTIONALITY_RIGHT_TO_LEFT, Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC -> -1;
            default -> 0;
        };
    }

    /** Returns the direction of the first character that has one and is not in an isolate. */
    static int firstStrong(CharSequence text) {
        int isolates = 0;
        for (int i = 0; i < text.length(); ) {
            int c = Character.codePointAt(text, i);
            i += Character.charCount(c);
            if (c >= 0x2066 && c <= 0x2068) isolates++;
            if (c == 0x2069 && isolates > 0) isolates--;
            if (isolates == 0 && directionOf(c) != 0) return directionOf(c);
        }
        return 0;
    }
}
