package android.text;

import android.graphics.Color;
import android.graphics.Typeface;
import android.graphics.drawable.ColorDrawable;
import android.graphics.drawable.Drawable;
import android.text.style.AlignmentSpan;
import android.text.style.BackgroundColorSpan;
import android.text.style.BulletSpan;
import android.text.style.ForegroundColorSpan;
import android.text.style.ImageSpan;
import android.text.style.ParagraphStyle;
import android.text.style.QuoteSpan;
import android.text.style.RelativeSizeSpan;
import android.text.style.StrikethroughSpan;
import android.text.style.StyleSpan;
import android.text.style.SubscriptSpan;
import android.text.style.SuperscriptSpan;
import android.text.style.TypefaceSpan;
import android.text.style.URLSpan;
import android.text.style.UnderlineSpan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Turns the elements of HTML into text with spans. */
final class HtmlStyler extends DefaultHandler {

    private static final String OBJECT_REPLACEMENT = "\ufffc";

    /** An element of ours that is open: where its text starts, and the spans that this will get. */
    private record Element(int start, List<Object> spans) {}

    private final SpannableStringBuilder output = new SpannableStringBuilder();
    private final HtmlReader reader = new HtmlReader();
    /** By tag, so that an app's own handler may keep any element from us. The innermost comes first. */
    private final Map<String, ArrayDeque<Element>> open = new HashMap<>();
    private final int flags;
    private final Html.ImageGetter images;
    private final Html.TagHandler tags;

    HtmlStyler(int flags, Html.ImageGetter images, Html.TagHandler tags) {
        this.flags = flags;
        this.images = images;
        this.tags = tags;
    }

    Spanned convert(String source) {
        reader.setContentHandler(this);
        try {
            reader.read(source);
        } catch (SAXException e) {
            throw new RuntimeException(e);
        }
        for (ParagraphStyle span : output.getSpans(0, output.length(), ParagraphStyle.class)) {
            int start = output.getSpanStart(span);
            int end = output.getSpanEnd(span);
            if (breaksBefore(end) >= 2) end--; // The empty line is not the paragraph's.
            if (start >= end) {
                output.removeSpan(span);
            } else if (SpanTable.keepsToParagraphs(output, start, end, Spanned.SPAN_PARAGRAPH)) {
                output.setSpan(span, start, end, Spanned.SPAN_PARAGRAPH);
            }
        }
        return output;
    }

    private int breaksBefore(int offset) {
        int count = 0;
        while (count < 2 && count < offset && output.charAt(offset - count - 1) == '\n') count++;
        return count;
    }

    /** Ends a line, or a paragraph, at the edge of a block. */
    private void separate(String tag) {
        int compact = switch (tag) {
            case "p" -> Html.FROM_HTML_SEPARATOR_LINE_BREAK_PARAGRAPH;
            case "h1", "h2", "h3", "h4", "h5", "h6" -> Html.FROM_HTML_SEPARATOR_LINE_BREAK_HEADING;
            case "li" -> Html.FROM_HTML_SEPARATOR_LINE_BREAK_LIST_ITEM;
            case "ul" -> Html.FROM_HTML_SEPARATOR_LINE_BREAK_LIST;
            case "div" -> Html.FROM_HTML_SEPARATOR_LINE_BREAK_DIV;
            case "blockquote" -> Html.FROM_HTML_SEPARATOR_LINE_BREAK_BLOCKQUOTE;
            default -> 0;
        };
        if (compact == 0 || output.length() == 0) return;
        output.append("\n".repeat(Math.max(0, ((flags & compact) != 0 ? 1 : 2) - breaksBefore(output.length()))));
    }

    @Override
    public void startElement(String uri, String tag, String qualified, Attributes attributes) {
        List<Object> spans = spansOf(tag, attributes);
        if (spans == null) {
            if (tags != null) tags.handleTag(true, tag, output, reader);
            return;
        }
        separate(tag);
        open.computeIfAbsent(tag, unused -> new ArrayDeque<>()).push(new Element(output.length(), spans));
        if (tag.equals("img")) output.append(OBJECT_REPLACEMENT);
    }

    @Override
    public void endElement(String uri, String tag, String qualified) {
        Element element = open.containsKey(tag) ? open.get(tag).poll() : null;
        if (element == null) {
            if (tags != null) tags.handleTag(false, tag, output, reader);
            return;
        }
        if (tag.equals("br")) output.append('\n');
        int textEnd = output.length();
        separate(tag);
        for (Object span : element.spans) {
            int end = span instanceof ParagraphStyle ? output.length() : textEnd;
            if (element.start < end) output.setSpan(span, element.start, end, Spanned.SPAN_EXCLUSIVE_EXCLUSIVE);
        }
    }

    @Override
    public void characters(char[] text, int start, int length) {
        String collapsed = new String(text, start, length).replaceAll("[ \n]+", " ");
        boolean followsSpace = output.length() == 0 || " \n".indexOf(output.charAt(output.length() - 1)) >= 0;
        output.append(followsSpace && collapsed.startsWith(" ") ? collapsed.substring(1) : collapsed);
    }

    /** Returns null for a tag that is not known. */
    private List<Object> spansOf(String tag, Attributes attributes) {
        List<Object> spans = new ArrayList<>();
        switch (tag) {
            case "br", "p", "div", "ul", "span" -> {
            }
            case "b", "strong" -> spans.add(new StyleSpan(Typeface.BOLD));
            case "i", "em", "cite", "dfn" -> spans.add(new StyleSpan(Typeface.ITALIC));
            case "u" -> spans.add(new UnderlineSpan());
            case "s", "strike", "del" -> spans.add(new StrikethroughSpan());
            case "big" -> spans.add(new RelativeSizeSpan(1.25f));
            case "small" -> spans.add(new RelativeSizeSpan(0.8f));
            case "sup" -> spans.add(new SuperscriptSpan());
            case "sub" -> spans.add(new SubscriptSpan());
            case "tt" -> spans.add(new TypefaceSpan("monospace"));
            case "li" -> spans.add(new BulletSpan());
            case "blockquote" -> spans.add(new QuoteSpan());
            case "h1", "h2", "h3", "h4", "h5", "h6" -> Collections.addAll(
                spans,
                new RelativeSizeSpan((15 - (tag.charAt(1) - '1')) / 10f),
                new StyleSpan(Typeface.BOLD)
            );
            case "a" -> Optional.ofNullable(attributes.getValue("href")).map(URLSpan::new).ifPresent(spans::add);
            case "img" -> spans.add(imageOf(attributes.getValue("src")));
            case "font" -> {
                Optional.ofNullable(attributes.getValue("face")).map(TypefaceSpan::new).ifPresent(spans::add);
                colorOf(attributes.getValue("color")).map(ForegroundColorSpan::new).ifPresent(spans::add);
            }
            default -> {
                return null;
            }
        }
        for (String declaration : Objects.toString(attributes.getValue("style"), "").split(";")) {
            String[] parts = declaration.toLowerCase(Locale.ROOT).split(":", 2);
            if (parts.length == 2) styleOf(tag, parts[0].trim(), parts[1].trim()).ifPresent(spans::add);
        }
        return spans;
    }

    private Optional<?> styleOf(String tag, String property, String value) {
        if (property.equals("text-align") && tag.matches("p|div|ul|li|blockquote|h[1-6]")) {
            return Optional.ofNullable(
                switch (value) {
                    case "start" -> Layout.Alignment.ALIGN_NORMAL;
                    case "center" -> Layout.Alignment.ALIGN_CENTER;
                    case "end" -> Layout.Alignment.ALIGN_OPPOSITE;
                    default -> null;
                }
            ).map(AlignmentSpan.Standard::new);
        }
        if (!tag.matches("p|li|span")) return Optional.empty();
        return switch (property) {
            case "color" -> colorOf(value).map(ForegroundColorSpan::new);
            case "background", "background-color" -> colorOf(value).map(BackgroundColorSpan::new);
            case "text-decoration" -> Optional.ofNullable(
                value.equals("line-through") ? new StrikethroughSpan() : null
            );
            default -> Optional.empty();
        };
    }

    private Optional<Integer> colorOf(String text) {
        String name = Objects.toString(text, "").toLowerCase(Locale.ROOT).replace("grey", "gray");
        Integer inCss = Map.of("darkgray", 0xa9a9a9, "gray", 0x808080, "lightgray", 0xd3d3d3, "green", 0x008000).get(
            name
        );
        if (inCss != null && (flags & Html.FROM_HTML_OPTION_USE_CSS_COLORS) != 0) return Optional.of(
            inCss | Color.BLACK
        );
        try {
            return Optional.of(
                (name.matches("[a-z]+") ? Color.parseColor(name) : Long.decode(name).intValue()) | Color.BLACK
            );
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private ImageSpan imageOf(String source) {
        Drawable image = images == null ? null : images.getDrawable(source);
        if (image != null) return new ImageSpan(image, source);
        return new ImageSpan(image, source) {
            @Override
            public Drawable getDrawable() {
                final int side = 32;
                Drawable placeholder = new ColorDrawable(Color.LTGRAY);
                placeholder.setBounds(0, 0, side, side);
                return placeholder;
            }
        };
    }
}
