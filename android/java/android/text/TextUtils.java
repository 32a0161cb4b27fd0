package android.text;

import android.content.Context;
import android.internal.Scripts;
import android.internal.SimpleCreator;
import android.internal.SpanKinds;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.style.CharacterStyle;
import android.text.style.ReplacementSpan;
import android.util.LayoutDirection;
import android.util.Printer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

public class TextUtils {

    public static final int SAFE_STRING_FLAG_TRIM = 0x1;
    public static final int SAFE_STRING_FLAG_SINGLE_LINE = 0x2;
    public static final int SAFE_STRING_FLAG_FIRST_LINE = 0x4;
    public static final int CAP_MODE_CHARACTERS = 0x1000;
    public static final int CAP_MODE_WORDS = 0x2000;
    public static final int CAP_MODE_SENTENCES = 0x4000;
    public static final Parcelable.Creator<CharSequence> CHAR_SEQUENCE_CREATOR = new SimpleCreator<>(
        TextUtils::read,
        CharSequence[]::new
    );

    /** How many characters a search copies at a time. */
    private static final int SEARCH_STEP = 256;

    public enum TruncateAt {
        START,
        MIDDLE,
        END,
        MARQUEE
    }

    public interface EllipsizeCallback {
        void ellipsized(int start, int end);
    }

    public interface StringSplitter extends Iterable<String> {
        void setString(String text);
    }

    public static class SimpleStringSplitter implements StringSplitter, Iterator<String> {

        private final char delimiter;
        private String text = "";
        private int position;

        public SimpleStringSplitter(char delimiter) {
            this.delimiter = delimiter;
        }

        @Override
        public void setString(String text) {
            this.text = Objects.requireNonNull(text);
            position = 0;
        }

        @Override
        public Iterator<String> iterator() {
            return this;
        }

        @Override
        public boolean hasNext() {
            return position < text.length();
        }

        @Override
        public String next() {
            int end = text.indexOf(delimiter, position);
            String part = text.substring(position, end < 0 ? text.length() : end);
            position += part.length() + 1;
            return part;
        }
    }

    private TextUtils() {}

    // Plain text.

    public static boolean isEmpty(CharSequence text) {
        return text == null || text.length() == 0;
    }

    public static boolean equals(CharSequence a, CharSequence b) {
        return a == b || (a != null && b != null && a.length() == b.length() && CharSequence.compare(a, b) == 0);
    }

    public static boolean isDigitsOnly(CharSequence text) {
        return text.codePoints().allMatch(Character::isDigit);
    }

    public static boolean isGraphic(CharSequence text) {
        return text.codePoints().anyMatch(TextUtils::isVisible);
    }

    public static boolean isGraphic(char c) {
        return isVisible(c);
    }

    private static boolean isVisible(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.UNASSIGNED -> false;
            default -> !Character.isSpaceChar(c);
        };
    }

    public static String join(CharSequence delimiter, Object[] tokens) {
        return join(delimiter, Arrays.asList(tokens));
    }

    @SuppressWarnings("rawtypes")
    public static String join(CharSequence delimiter, Iterable tokens) {
        StringJoiner text = new StringJoiner(String.valueOf(delimiter));
        for (Object token : tokens) text.add(String.valueOf(token));
        return text.toString();
    }

    public static String[] split(String text, String expression) {
        return text.isEmpty() ? new String[0] : text.split(expression, -1);
    }

    public static String[] split(String text, Pattern pattern) {
        return text.isEmpty() ? new String[0] : pattern.split(text, -1);
    }

    public static String substring(CharSequence text, int start, int end) {
        if (text instanceof String string) return string.substring(start, end);
        if (end < start) throw new StringIndexOutOfBoundsException("begin " + start + ", end " + end);
        char[] part = new char[end - start];
        getChars(text, start, end, part, 0);
        return new String(part);
    }

    public static void getChars(CharSequence text, int start, int end, char[] into, int offset) {
        if (text instanceof String string) {
            string.getChars(start, end, into, offset);
        } else if (text instanceof GetChars bulk) {
            bulk.getChars(start, end, into, offset);
        } else {
            for (int i = start; i < end; i++) into[offset + i - start] = text.charAt(i);
        }
    }

    public static CharSequence getReverse(CharSequence text, int start, int end) {
        return new Reversed(text, start, end);
    }

    /** A view of a text from its end, in which brackets are turned round too. */
    private record Reversed(CharSequence text, int start, int end) implements CharSequence {
        private static final String PAIRS = "()[]{}<>\u00ab\u00bb\u2039\u203a\u2264\u2265";

        @Override
        public int length() {
            return end - start;
        }

        @Override
        public char charAt(int index) {
            char c = text.charAt(end - 1 - index);
            int place = PAIRS.indexOf(c);
            return place < 0 ? c : PAIRS.charAt(place ^ 1);
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return substring(this, from, to);
        }

        @Override
        public String toString() {
            return substring(this, 0, length());
        }
    }

    public static int getTrimmedLength(CharSequence text) {
        return text.toString().trim().length();
    }

    public static boolean regionMatches(CharSequence a, int aStart, CharSequence b, int bStart, int length) {
        return substring(a, aStart, aStart + length).equals(substring(b, bStart, bStart + length));
    }

    public static int indexOf(CharSequence text, char c) {
        return indexOf(text, c, 0);
    }

    public static int indexOf(CharSequence text, char c, int start) {
        return text instanceof String string ? string.indexOf(c, start) : indexOf(text, c, start, text.length());
    }

    public static int indexOf(CharSequence text, char c, int start, int end) {
        for (int from = start, to; from < end; from = to) {
            to = (int) Math.min(end, (long) from + SEARCH_STEP);
            int index = substring(text, from, to).indexOf(c);
            if (index >= 0) return from + index;
        }
        return -1;
    }

    public static int indexOf(CharSequence text, CharSequence part) {
        return indexOf(text, part, 0);
    }

    public static int indexOf(CharSequence text, CharSequence part, int start) {
        return indexOf(text, part, start, text.length());
    }

    public static int indexOf(CharSequence text, CharSequence part, int start, int end) {
        if (part.length() == 0) return start;
        int index = indexOf(text, part.charAt(0), start);
        for (; index >= 0 && index <= end - part.length(); index = indexOf(text, part.charAt(0), index + 1)) {
            if (index + part.length() > text.length()) break;
            if (regionMatches(text, index, part, 0, part.length())) return index;
        }
        return -1;
    }

    public static int lastIndexOf(CharSequence text, char c) {
        return lastIndexOf(text, c, text.length() - 1);
    }

    public static int lastIndexOf(CharSequence text, char c, int last) {
        return lastIndexOf(text, c, 0, last);
    }

    public static int lastIndexOf(CharSequence text, char c, int start, int last) {
        for (int to = Math.min(last, text.length() - 1) + 1, from; to > start; to = from) {
            from = (int) Math.max(start, (long) to - SEARCH_STEP);
            int index = substring(text, from, to).lastIndexOf(c);
            if (index >= 0) return from + index;
        }
        return -1;
    }

    public static String htmlEncode(String text) {
        return text
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("'", "&#39;")
            .replace("\"", "&quot;");
    }

    public static int getLayoutDirectionFromLocale(Locale locale) {
        return locale != null && Scripts.isRightToLeft(locale) ? LayoutDirection.RTL : LayoutDirection.LTR;
    }

    /** Returns those of the modes under which a letter that is typed at an offset would be a capital. */
    public static int getCapsMode(CharSequence text, int offset, int modes) {
        if (offset < 0) return 0;
        int characters = modes & CAP_MODE_CHARACTERS;
        if ((modes & (CAP_MODE_WORDS | CAP_MODE_SENTENCES)) == 0) return characters;
        int wordStart = skipBack(
            text,
            offset,
            c -> c == '"' || c == '\'' || Character.getType(c) == Character.START_PUNCTUATION
        );
        int spaceStart = skipBack(text, wordStart, c -> c == ' ' || c == '\t');
        if (spaceStart == 0 || text.charAt(spaceStart - 1) == '\n') return characters | CAP_MODE_WORDS;
        if (spaceStart == wordStart) return characters;
        if ((modes & CAP_MODE_SENTENCES) == 0) return characters | CAP_MODE_WORDS;
        int stop =
            skipBack(
                text,
                spaceStart,
                c -> c == '"' || c == '\'' || Character.getType(c) == Character.END_PUNCTUATION
            ) - 1;
        if (stop < 0 || ".?!".indexOf(text.charAt(stop)) < 0) return characters;
        int lastWord = skipBack(text, stop, Character::isLetter);
        boolean isAbbreviation = text.charAt(stop) == '.' && lastWord > 0 && text.charAt(lastWord - 1) == '.';
        return isAbbreviation ? characters : characters | CAP_MODE_SENTENCES;
    }

    private static int skipBack(CharSequence text, int from, IntPredicate skips) {
        int offset = from;
        while (offset > 0 && skips.test(text.charAt(offset - 1))) offset--;
        return offset;
    }

    // Text with spans.

    public static CharSequence stringOrSpannedString(CharSequence text) {
        return text instanceof Spanned ? SpannedString.valueOf(text) : Objects.toString(text, null);
    }

    public static CharSequence concat(CharSequence... parts) {
        if (parts.length == 1) return parts[0];
        if (Arrays.stream(parts).noneMatch(Spanned.class::isInstance)) return String.join("", parts);
        SpannableStringBuilder all = new SpannableStringBuilder();
        for (CharSequence part : parts) all.append(part == null ? "null" : part);
        return new SpannedString(all);
    }

    @SuppressWarnings("rawtypes")
    public static void copySpansFrom(Spanned source, int start, int end, Class type, Spannable target, int offset) {
        Class<?> wanted = type == null ? Object.class : type;
        for (Object span : source.getSpans(start, end, wanted)) {
            int from = Math.max(source.getSpanStart(span), start);
            int to = Math.min(source.getSpanEnd(span), end);
            target.setSpan(span, from - start + offset, to - start + offset, source.getSpanFlags(span));
        }
    }

    /** Replaces the first of each source. All are found before any is replaced. */
    public static CharSequence replace(CharSequence template, String[] sources, CharSequence[] replacements) {
        SpannableStringBuilder text = new SpannableStringBuilder(template);
        for (String source : sources) {
            int start = indexOf(text, source);
            if (start >= 0) text.setSpan(source, start, start + source.length(), Spanned.SPAN_EXCLUSIVE_EXCLUSIVE);
        }
        for (int i = 0; i < sources.length; i++) {
            if (text.getSpanStart(sources[i]) >= 0) text.replace(
                text.getSpanStart(sources[i]),
                text.getSpanEnd(sources[i]),
                replacements[i]
            );
        }
        return text;
    }

    public static CharSequence expandTemplate(CharSequence template, CharSequence... values) {
        if (values.length > 9) throw new IllegalArgumentException("max of 9 values are supported");
        SpannableStringBuilder text = new SpannableStringBuilder(template);
        for (int i = 0; i + 1 < text.length(); i++) {
            if (text.charAt(i) != '^') continue;
            char next = text.charAt(i + 1);
            if (next == '^') text.delete(i + 1, i + 2);
            if (!Character.isDigit(next)) continue;
            int number = Character.getNumericValue(next);
            if (number < 1 || number > values.length) {
                throw new IllegalArgumentException(
                    "template requests value ^" + number + "; only " + values.length + " provided"
                );
            }
            text.replace(i, i + 2, values[number - 1]);
            i += values[number - 1].length() - 1;
        }
        return text;
    }

    public static int getOffsetBefore(CharSequence text, int offset) {
        if (offset <= 1 && offset >= 0) return 0;
        return outsideReplacements(text, offset - Character.charCount(Character.codePointBefore(text, offset)), false);
    }

    public static int getOffsetAfter(CharSequence text, int offset) {
        if (offset == text.length()) return offset;
        return outsideReplacements(text, offset + Character.charCount(Character.codePointAt(text, offset)), true);
    }

    private static int outsideReplacements(CharSequence text, int from, boolean forward) {
        if (!(text instanceof Spanned spanned)) return from;
        int offset = from;
        for (ReplacementSpan span : spanned.getSpans(from, from, ReplacementSpan.class)) {
            if (spanned.getSpanStart(span) < offset && spanned.getSpanEnd(span) > offset) {
                offset = forward ? spanned.getSpanEnd(span) : spanned.getSpanStart(span);
            }
        }
        return offset;
    }

    public static void dumpSpans(CharSequence text, Printer out, String prefix) {
        if (!(text instanceof Spanned spanned)) {
            out.println(prefix + text + ": (no spans)");
            return;
        }
        for (Object span : spanned.getSpans(0, text.length(), Object.class)) {
            int start = spanned.getSpanStart(span);
            int end = spanned.getSpanEnd(span);
            out.println(
                String.format(
                    "%s%s: %x %s (%d-%d) fl=#%d",
                    prefix,
                    text.subSequence(start, end),
                    System.identityHashCode(span),
                    span.getClass().getCanonicalName(),
                    start,
                    end,
                    spanned.getSpanFlags(span)
                )
            );
        }
    }

    /** Each span is a parcel of its own, so that one which the reader does not know can be passed over. */
    public static void writeToParcel(CharSequence text, Parcel out, int flags) {
        out.writeBoolean(!(text instanceof Spanned));
        out.writeString(Objects.toString(text, null));
        if (!(text instanceof Spanned spanned)) return;
        for (Object span : spanned.getSpans(0, text.length(), Object.class)) {
            Object underlying = span instanceof CharacterStyle style ? style.getUnderlying() : span;
            if (!(underlying instanceof ParcelableSpan data)) continue;
            Parcel contents = Parcel.obtain();
            contents.writeInt(data.getSpanTypeId());
            data.writeToParcel(contents, flags);
            out.writeIntArray(new int[] {
                spanned.getSpanStart(span),
                spanned.getSpanEnd(span),
                spanned.getSpanFlags(span),
                contents.dataSize()
            });
            out.appendFrom(contents, 0, contents.dataSize());
        }
        out.writeIntArray(null);
    }

    private static CharSequence read(Parcel in) {
        boolean isPlain = in.readBoolean();
        String text = in.readString();
        if (isPlain || text == null) return text;
        SpannableString styled = new SpannableString(text);
        for (int[] head = in.createIntArray(); head != null && head.length == 4; head = in.createIntArray()) {
            int next = in.dataPosition() + head[3];
            Object span = SpanKinds.read(in.readInt(), in);
            if (span != null) styled.setSpan(span, head[0], head[1], head[2]);
            in.setDataPosition(next);
        }
        return styled;
    }

    // Text that must fit.

    public static CharSequence ellipsize(CharSequence text, TextPaint paint, float width, TruncateAt where) {
        return ellipsize(text, paint, width, where, false, null);
    }

    public static CharSequence ellipsize(
        CharSequence text,
        TextPaint paint,
        float width,
        TruncateAt where,
        boolean keepsLength,
        EllipsizeCallback callback
    ) {
        return Ellipsizer.ellipsize(text, paint, width, where, keepsLength, callback);
    }

    public static CharSequence commaEllipsize(
        CharSequence text,
        TextPaint paint,
        float width,
        String oneMore,
        String more
    ) {
        List<CharSequence> items = new ArrayList<>();
        int start = 0;
        for (String item : text.toString().split(",", -1)) {
            items.add(text.subSequence(start, start + item.length()));
            start += item.length() + 1;
        }
        return Ellipsizer.keepItems(
            items,
            ",",
            paint,
            width,
            left -> " " + (left == 1 ? oneMore : String.format(more, left))
        );
    }

    public static CharSequence listEllipsize(
        Context context,
        List<CharSequence> items,
        String separator,
        TextPaint paint,
        float width,
        int moreId
    ) {
        if (items == null) return "";
        return Ellipsizer.keepItems(items, separator, paint, width, left ->
            context == null ? "\u2026" : context.getResources().getQuantityString(moreId, left, left)
        );
    }
}
