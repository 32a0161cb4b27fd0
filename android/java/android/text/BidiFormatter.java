package android.text;

import android.internal.Scripts;
import java.util.Locale;
import java.util.Objects;

public final class BidiFormatter {

    private static final String LEFT_TO_RIGHT_MARK = "\u200e";
    private static final String RIGHT_TO_LEFT_MARK = "\u200f";
    private static final char LEFT_TO_RIGHT_EMBEDDING = '\u202a';
    private static final char RIGHT_TO_LEFT_EMBEDDING = '\u202b';
    private static final char END_OF_EMBEDDING = '\u202c';
    private static final BidiFormatter FOR_LTR = new BidiFormatter(
        false,
        true,
        TextDirectionHeuristics.FIRSTSTRONG_LTR
    );
    private static final BidiFormatter FOR_RTL = new BidiFormatter(true, true, TextDirectionHeuristics.FIRSTSTRONG_LTR);

    public static final class Builder {

        private final boolean isRtlContext;
        private boolean resetsBefore = true;
        private TextDirectionHeuristic heuristic = TextDirectionHeuristics.FIRSTSTRONG_LTR;

        public Builder() {
            this(Locale.getDefault());
        }

        public Builder(Locale locale) {
            this(Scripts.isRightToLeft(locale));
        }

        public Builder(boolean rtlContext) {
            isRtlContext = rtlContext;
        }

        public Builder stereoReset(boolean on) {
            resetsBefore = on;
            return this;
        }

        public Builder setTextDirectionHeuristic(TextDirectionHeuristic heuristic) {
            this.heuristic = heuristic;
            return this;
        }

        public BidiFormatter build() {
            if (resetsBefore && heuristic == TextDirectionHeuristics.FIRSTSTRONG_LTR) return getInstance(isRtlContext);
            return new BidiFormatter(isRtlContext, resetsBefore, heuristic);
        }
    }

    private final boolean isRtlContext;
    private final boolean resetsBefore;
    private final TextDirectionHeuristic heuristic;

    private BidiFormatter(boolean isRtlContext, boolean resetsBefore, TextDirectionHeuristic heuristic) {
        this.isRtlContext = isRtlContext;
        this.resetsBefore = resetsBefore;
        this.heuristic = heuristic;
    }

    public static BidiFormatter getInstance() {
        return getInstance(Locale.getDefault());
    }

    public static BidiFormatter getInstance(Locale locale) {
        return getInstance(Scripts.isRightToLeft(locale));
    }

    public static BidiFormatter getInstance(boolean rtlContext) {
        return rtlContext ? FOR_RTL : FOR_LTR;
    }

    public boolean isRtlContext() {
        return isRtlContext;
    }

    public boolean getStereoReset() {
        return resetsBefore;
    }

    public boolean isRtl(String text) {
        return isRtl((CharSequence) text);
    }

    public boolean isRtl(CharSequence text) {
        return heuristic.isRtl(text, 0, text.length());
    }

    public String unicodeWrap(String text) {
        return unicodeWrap(text, heuristic, true);
    }

    public String unicodeWrap(String text, boolean isolate) {
        return unicodeWrap(text, heuristic, isolate);
    }

    public String unicodeWrap(String text, TextDirectionHeuristic how) {
        return unicodeWrap(text, how, true);
    }

    public String unicodeWrap(String text, TextDirectionHeuristic how, boolean isolate) {
        return Objects.toString(unicodeWrap((CharSequence) text, how, isolate), null);
    }

    public CharSequence unicodeWrap(CharSequence text) {
        return unicodeWrap(text, heuristic, true);
    }

    public CharSequence unicodeWrap(CharSequence text, boolean isolate) {
        return unicodeWrap(text, heuristic, isolate);
    }

    public CharSequence unicodeWrap(CharSequence text, TextDirectionHeuristic how) {
        return unicodeWrap(text, how, true);
    }

    public CharSequence unicodeWrap(CharSequence text, TextDirectionHeuristic how, boolean isolate) {
        if (text == null) return null;
        boolean isRtl = how.isRtl(text, 0, text.length());
        SpannableStringBuilder wrapped = new SpannableStringBuilder();
        if (isolate && resetsBefore) wrapped.append(markBeside(text, isRtl));
        if (isRtl == isRtlContext) {
            wrapped.append(text);
        } else {
            wrapped
                .append(isRtl ? RIGHT_TO_LEFT_EMBEDDING : LEFT_TO_RIGHT_EMBEDDING)
                .append(text)
                .append(END_OF_EMBEDDING);
        }
        return isolate ? wrapped.append(markBeside(new StringBuilder(text).reverse(), isRtl)) : wrapped;
    }

    /** Returns the mark that keeps text, given from the side in question inwards, from turning its neighbours round. */
    private String markBeside(CharSequence text, boolean isRtl) {
        boolean opposes = isRtl != isRtlContext || TextDirectionHeuristics.firstStrong(text) == (isRtlContext ? 1 : -1);
        return !opposes ? "" : isRtlContext ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK;
    }
}
