package android.text;

import android.text.style.MetricAffectingSpan;
import android.text.style.ReplacementSpan;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Shortens text to a width. */
final class Ellipsizer {

    private static final String ELLIPSIS = "\u2026";
    /** It takes no room, and keeps the offsets of the text that follows. */
    private static final String FILLER = "\ufeff";

    private Ellipsizer() {}

    private static float widthOf(CharSequence text, int start, int end, TextPaint paint) {
        if (!(text instanceof Spanned spanned)) return paint.measureText(text, start, end);
        float width = 0;
        for (int from = start, to; from < end; from = to) {
            to = spanned.nextSpanTransition(from, end, MetricAffectingSpan.class);
            width += widthOfRun(spanned, from, to, paint);
        }
        return width;
    }

    /** Measures text that has the same spans throughout. A replacement's width is counted where it starts. */
    private static float widthOfRun(Spanned text, int start, int end, TextPaint paint) {
        TextPaint styled = new TextPaint();
        styled.set(paint);
        ReplacementSpan replacement = null;
        for (MetricAffectingSpan span : text.getSpans(start, end, MetricAffectingSpan.class)) {
            if (span instanceof ReplacementSpan found) replacement = found;
            else span.updateMeasureState(styled);
        }
        if (replacement == null) return styled.measureText(text, start, end);
        if (text.getSpanStart(replacement) < start) return 0;
        return replacement.getSize(styled, text, start, text.getSpanEnd(replacement), null);
    }

    /** Returns the largest count up to a limit that passes a test which all smaller counts pass. */
    private static int most(int limit, IntPredicate fits) {
        int low = 0;
        int high = limit;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (fits.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    static CharSequence ellipsize(
        CharSequence text,
        TextPaint paint,
        float width,
        TextUtils.TruncateAt where,
        boolean keepsLength,
        TextUtils.EllipsizeCallback callback
    ) {
        int length = text.length();
        String line = text.toString().replace('\n', ' ');
        SpannableString measured = new SpannableString(line);
        if (text instanceof Spanned spanned) TextUtils.copySpansFrom(
            spanned,
            0,
            length,
            MetricAffectingSpan.class,
            measured,
            0
        );
        if (widthOf(measured, 0, length, paint) <= width) {
            if (callback != null) callback.ellipsized(0, 0);
            return text;
        }
        float room = width - paint.measureText(ELLIPSIS);
        float tailRoom = switch (where) {
            case START -> room;
            case MIDDLE, MARQUEE -> room / 2;
            default -> -1;
        };
        int end = length - most(length, count -> widthOf(measured, length - count, length, paint) <= tailRoom);
        float headRoom = where == TextUtils.TruncateAt.START ? -1 : room - widthOf(measured, end, length, paint);
        int start = most(end, count -> widthOf(measured, 0, count, paint) <= headRoom);
        if (start > 0 && Character.isHighSurrogate(line.charAt(start - 1))) start--;
        if (end < length && Character.isLowSurrogate(line.charAt(end))) end++;
        if (callback != null) callback.ellipsized(start, end);
        String gap = end - start == length ? "" : ELLIPSIS;
        if (keepsLength) gap += FILLER.repeat(end - start - gap.length());
        CharSequence result = new SpannableStringBuilder(text).replace(start, end, gap);
        return text instanceof Spanned ? result : result.toString();
    }

    /** Keeps as many whole items as fit beside a text that counts the others. */
    static CharSequence keepItems(
        List<CharSequence> items,
        String separator,
        TextPaint paint,
        float width,
        IntFunction<String> more
    ) {
        for (int kept = items.size(); kept > 0; kept--) {
            SpannableStringBuilder text = new SpannableStringBuilder();
            for (int i = 0; i < kept; i++) text.append(items.get(i)).append(i + 1 < items.size() ? separator : "");
            if (kept < items.size()) text.append(more.apply(items.size() - kept));
            if (widthOf(text, 0, text.length(), paint) <= width) return text;
        }
        return "";
    }
}
