package android.text;

import android.content.res.Resources;
import android.graphics.Typeface;
import android.text.style.AbsoluteSizeSpan;
import android.text.style.AlignmentSpan;
import android.text.style.BackgroundColorSpan;
import android.text.style.BulletSpan;
import android.text.style.CharacterStyle;
import android.text.style.ForegroundColorSpan;
import android.text.style.ImageSpan;
import android.text.style.QuoteSpan;
import android.text.style.RelativeSizeSpan;
import android.text.style.StrikethroughSpan;
import android.text.style.StyleSpan;
import android.text.style.SubscriptSpan;
import android.text.style.SuperscriptSpan;
import android.text.style.TypefaceSpan;
import android.text.style.URLSpan;
import android.text.style.UnderlineSpan;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;

/** Writes text with spans as HTML: alignments around quotations, around paragraphs, around styled runs. */
final class HtmlWriter {

    private final Spanned text;
    private final boolean isLineByLine;
    private final StringBuilder out = new StringBuilder();

    private interface Part {
        void write(int start, int end);
    }

    HtmlWriter(Spanned text, boolean isLineByLine) {
        this.text = text;
        this.isLineByLine = isLineByLine;
    }

    String write() {
        if (isLineByLine) {
            quotations(0, text.length());
        } else {
            inRuns(
                0,
                text.length(),
                AlignmentSpan.class,
                span -> "div align=\"" + sideOf(span, "left", "right") + "\"",
                this::quotations
            );
        }
        return out.toString();
    }

    private static String sideOf(AlignmentSpan span, String start, String end) {
        return switch (span.getAlignment().name()) {
            case "ALIGN_CENTER" -> "center";
            case "ALIGN_OPPOSITE" -> end;
            default -> start;
        };
    }

    /** Cuts a range where spans of a type begin or end, and writes each run inside the tags of its spans. */
    private <T> void inRuns(int from, int to, Class<T> type, Function<T, String> tagOf, Part inside) {
        for (int start = from, end; start < to; start = end) {
            end = text.nextSpanTransition(start, to, type);
            List<String> tags = Arrays.stream(text.getSpans(start, end, type))
                .map(tagOf)
                .filter(Objects::nonNull)
                .flatMap(String::lines)
                .toList();
            tags.forEach(tag -> out.append('<').append(tag).append('>'));
            inside.write(start, end);
            for (String tag : tags.reversed()) {
                String name = tag.split(" ")[0];
                out.append("</")
                    .append(name)
                    .append(name.equals("blockquote") ? ">\n" : ">");
            }
        }
    }

    private void quotations(int start, int end) {
        inRuns(start, end, QuoteSpan.class, span -> "blockquote", isLineByLine ? this::lines : this::paragraphs);
    }

    private String directionOf(int start, int end) {
        return (
            " dir=\"" + (TextDirectionHeuristics.FIRSTSTRONG_LTR.isRtl(text, start, end - start) ? "rtl" : "ltr") + "\""
        );
    }

    private int lineEnd(int start, int limit) {
        int end = TextUtils.indexOf(text, '\n', start, limit);
        return end < 0 ? limit : end;
    }

    /** An empty line ends a paragraph, and each further one is a break. */
    private void paragraphs(int from, int to) {
        String opening = "<p" + directionOf(from, to) + ">";
        out.append(opening);
        for (int start = from, next; start < to; start = next) {
            int end = lineEnd(start, to);
            styled(start, end);
            for (next = end; next < to && text.charAt(next) == '\n'; ) next++;
            out.append(next - end == 1 ? "<br>\n" : "<br>".repeat(Math.max(0, next - end - 2)));
            if (next - end > 1 && next < to) out.append("</p>\n").append(opening);
        }
        out.append("</p>\n");
    }

    private void lines(int from, int to) {
        boolean isInList = false;
        for (int start = from, end; start <= to; start = end + 1) {
            end = lineEnd(start, to);
            boolean isItem = start < end && text.getSpans(start, end, BulletSpan.class).length > 0;
            if (isItem != isInList) out.append(isItem ? "<ul style=\"margin-top:0; margin-bottom:0;\">\n" : "</ul>\n");
            isInList = isItem;
            if (start == end) {
                out.append("<br>\n");
                continue;
            }
            StringJoiner style = new StringJoiner(" ", " style=\"", "\"").setEmptyValue("");
            if (!isItem) style.add("margin-top:0; margin-bottom:0;");
            AlignmentSpan[] alignments = text.getSpans(start, end, AlignmentSpan.class);
            if (alignments.length > 0) style.add(
                "text-align:" + sideOf(alignments[alignments.length - 1], "start", "end") + ";"
            );
            out.append(isItem ? "<li" : "<p")
                .append(directionOf(start, end))
                .append(style)
                .append('>');
            styled(start, end);
            out.append(isItem ? "</li>\n" : "</p>\n");
        }
        if (isInList) out.append("</ul>\n");
    }

    private void styled(int from, int to) {
        inRuns(from, to, CharacterStyle.class, HtmlWriter::tagsOf, (start, end) -> {
            ImageSpan[] images = text.getSpans(start, end, ImageSpan.class);
            out.append(
                images.length > 0
                    ? "<img src=" + quoted(images[0].getSource()) + ">"
                    : escape(TextUtils.substring(text, start, end))
            );
        });
    }

    private static String quoted(String value) {
        return '"' + String.valueOf(value).replace("\"", "&quot;").replace("\n", "&#10;").replace("\r", "&#13;") + '"';
    }

    /** Returns the tags of a span, one on each line, or null. */
    private static String tagsOf(CharacterStyle span) {
        if (span instanceof StyleSpan style) return List.of("", "b", "i", "b\ni").get(
            style.getStyle() & Typeface.BOLD_ITALIC
        );
        if (span instanceof TypefaceSpan face) return "monospace".equals(face.getFamily()) ? "tt" : null;
        if (span instanceof SuperscriptSpan) return "sup";
        if (span instanceof SubscriptSpan) return "sub";
        if (span instanceof UnderlineSpan) return "u";
        if (span instanceof StrikethroughSpan) return css("text-decoration:%s;", "line-through");
        if (span instanceof URLSpan link) return "a href=" + quoted(link.getURL());
        if (span instanceof AbsoluteSizeSpan size) {
            return css(
                "font-size:%.0fpx;",
                size.getSize() / (size.getDip() ? 1 : Resources.getSystem().getDisplayMetrics().density)
            );
        }
        if (span instanceof RelativeSizeSpan size) return css("font-size:%.2fem;", size.getSizeChange());
        if (span instanceof ForegroundColorSpan color) return css(
            "color:#%06X;",
            color.getForegroundColor() & 0xffffff
        );
        if (span instanceof BackgroundColorSpan color) return css(
            "background-color:#%06X;",
            color.getBackgroundColor() & 0xffffff
        );
        return null;
    }

    private static String css(String format, Object value) {
        return "span style=" + quoted(String.format(Locale.ROOT, format, value));
    }

    /** Half of a surrogate pair is dropped. */
    static String escape(String plain) {
        StringBuilder html = new StringBuilder();
        for (int i = 0; i < plain.length(); ) {
            int c = plain.codePointAt(i);
            i += Character.charCount(c);
            if (c == '<') {
                html.append("&lt;");
            } else if (c == '>') {
                html.append("&gt;");
            } else if (c == '&') {
                html.append("&amp;");
            } else if (c == ' ' && plain.startsWith(" ", i)) {
                html.append("&nbsp;");
            } else if (c >= ' ' && c <= '~') {
                html.append((char) c);
            } else if (Character.getType(c) != Character.SURROGATE) {
                html.append("&#").append(c).append(';');
            }
        }
        return html.toString();
    }
}
