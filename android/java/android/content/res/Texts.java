package android.content.res;

import android.graphics.Color;
import android.graphics.Typeface;
import android.internal.res.Tables;
import android.text.Annotation;
import android.text.SpannableString;
import android.text.Spanned;
import android.text.SpannedString;
import android.text.TextUtils;
import android.text.style.*;
import android.util.LongSparseArray;
import java.util.ArrayList;
import java.util.List;

/** The strings of resource tables, with their markup as spans. */
final class Texts {

    private static final float BIG = 1.25f;
    private static final float SMALL = 0.8f;
    private static final int BULLET_GAP = 10;

    private static final LongSparseArray<CharSequence> known = new LongSparseArray<>();

    private Texts() {}

    static synchronized CharSequence get(int cookie, int index) {
        long key = ((long) cookie << 32) | index;
        CharSequence text = known.get(key);
        if (text == null) {
            String[] parts = Tables.text(cookie, index);
            text = parts.length == 1 ? parts[0] : Markup.apply(parts);
            known.put(key, text);
        }
        return text;
    }

    /** This is apart, so that an app without markup loads none of the classes of spans. */
    private static final class Markup {

        static CharSequence apply(String[] parts) {
            SpannableString text = new SpannableString(parts[0]);
            for (int i = 1; i < parts.length; i += 3) {
                int start = Integer.parseInt(parts[i]);
                int end = Math.min(Integer.parseInt(parts[i + 1]) + 1, text.length());
                if (start < 0 || start >= end) continue;
                for (Object span : spansOf(parts[i + 2].split(";"))) attach(text, span, start, end);
            }
            return new SpannedString(text);
        }

        private static void attach(SpannableString text, Object span, int start, int end) {
            if (span instanceof ParagraphStyle) {
                int paragraphStart = TextUtils.lastIndexOf(text, '\n', start - 1) + 1;
                int lineBreak = TextUtils.indexOf(text, '\n', end - 1);
                text.setSpan(
                    span,
                    paragraphStart,
                    lineBreak < 0 ? text.length() : lineBreak + 1,
                    Spanned.SPAN_PARAGRAPH
                );
            } else if (span == TextUtils.TruncateAt.MARQUEE) {
                text.setSpan(span, start, end, Spanned.SPAN_INCLUSIVE_INCLUSIVE);
            } else {
                text.setSpan(span, start, end, Spanned.SPAN_EXCLUSIVE_EXCLUSIVE);
            }
        }

        /** Takes a tag's name, and then each of its attributes as name=value. */
        private static List<Object> spansOf(String[] tag) {
            List<Object> spans = new ArrayList<>();
            for (int i = 0; i < tag.length; i++) {
                String[] attribute = tag[i].split("=", 2);
                Object span = null;
                if (i == 0) span = ofName(tag[0]);
                else if (attribute.length == 2) span = ofAttribute(tag[0], attribute[0], attribute[1]);
                if (span != null) spans.add(span);
            }
            return spans;
        }

        private static Object ofName(String name) {
            return switch (name) {
                case "b" -> new StyleSpan(Typeface.BOLD);
                case "i" -> new StyleSpan(Typeface.ITALIC);
                case "u" -> new UnderlineSpan();
                case "tt" -> new TypefaceSpan("monospace");
                case "big" -> new RelativeSizeSpan(BIG);
                case "small" -> new RelativeSizeSpan(SMALL);
                case "sub" -> new SubscriptSpan();
                case "sup" -> new SuperscriptSpan();
                case "strike" -> new StrikethroughSpan();
                case "li" -> new BulletSpan(BULLET_GAP);
                case "marquee" -> TextUtils.TruncateAt.MARQUEE;
                default -> null;
            };
        }

        private static Object ofAttribute(String tag, String name, String value) {
            if (tag.equals("annotation")) return new Annotation(name, value);
            return switch (tag + " " + name) {
                case "a href" -> new URLSpan(value);
                case "font face" -> new TypefaceSpan(value);
                case "font size" -> new AbsoluteSizeSpan(Integer.parseInt(value), true);
                case "font height" -> new LineHeightSpan.Standard(inPixels(Integer.parseInt(value)));
                case "font color", "font fgcolor" -> new ForegroundColorSpan(color(value));
                case "font bgcolor" -> new BackgroundColorSpan(color(value));
                default -> null;
            };
        }

        private static int inPixels(int dp) {
            return Math.max(1, Math.round(dp * Resources.getSystem().getDisplayMetrics().density));
        }

        /** Reads a colour, or @name for one of the platform's. Anything else is black. */
        private static int color(String value) {
            if (value.startsWith("@")) {
                int id = Resources.getSystem().getIdentifier(value, "color", "android");
                return id == 0 ? Color.BLACK : Resources.getSystem().getColor(id, null);
            }
            try {
                return Color.parseColor(value);
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                return Color.BLACK;
            }
        }
    }
}
