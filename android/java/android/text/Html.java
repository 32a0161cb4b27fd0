package android.text;

import android.graphics.drawable.Drawable;
import org.xml.sax.XMLReader;

public class Html {

    public static final int FROM_HTML_MODE_LEGACY = 0;
    public static final int TO_HTML_PARAGRAPH_LINES_CONSECUTIVE = 0;
    public static final int FROM_HTML_SEPARATOR_LINE_BREAK_PARAGRAPH = 1;
    public static final int TO_HTML_PARAGRAPH_LINES_INDIVIDUAL = 1;
    public static final int FROM_HTML_SEPARATOR_LINE_BREAK_HEADING = 2;
    public static final int FROM_HTML_SEPARATOR_LINE_BREAK_LIST_ITEM = 4;
    public static final int FROM_HTML_SEPARATOR_LINE_BREAK_LIST = 8;
    public static final int FROM_HTML_SEPARATOR_LINE_BREAK_DIV = 16;
    public static final int FROM_HTML_SEPARATOR_LINE_BREAK_BLOCKQUOTE = 32;
    public static final int FROM_HTML_MODE_COMPACT = 63;
    public static final int FROM_HTML_OPTION_USE_CSS_COLORS = 0x100;

    public interface ImageGetter {
        Drawable getDrawable(String source);
    }

    public interface TagHandler {
        void handleTag(boolean isOpening, String tag, Editable output, XMLReader reader);
    }

    private Html() {}

    public static Spanned fromHtml(String source) {
        return fromHtml(source, FROM_HTML_MODE_LEGACY);
    }

    public static Spanned fromHtml(String source, int flags) {
        return fromHtml(source, flags, null, null);
    }

    public static Spanned fromHtml(String source, ImageGetter images, TagHandler tags) {
        return fromHtml(source, FROM_HTML_MODE_LEGACY, images, tags);
    }

    public static Spanned fromHtml(String source, int flags, ImageGetter images, TagHandler tags) {
        return new HtmlStyler(flags, images, tags).convert(source);
    }

    public static String toHtml(Spanned text) {
        return toHtml(text, TO_HTML_PARAGRAPH_LINES_CONSECUTIVE);
    }

    public static String toHtml(Spanned text, int option) {
        return new HtmlWriter(text, (option & TO_HTML_PARAGRAPH_LINES_INDIVIDUAL) != 0).write();
    }

    public static String escapeHtml(CharSequence text) {
        return HtmlWriter.escape(text.toString());
    }
}
