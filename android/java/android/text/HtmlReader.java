package android.text;

import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/**
 * Reads HTML as people write it, and reports properly nested elements. It is a SAX reader because a TagHandler is
 * given it, and may put a content handler of its own in place of ours.
 */
final class HtmlReader extends XMLFilterImpl {

    private static final Set<String> EMPTY = Set.of(
        "area",
        "base",
        "br",
        "col",
        "hr",
        "img",
        "input",
        "link",
        "meta",
        "param",
        "wbr"
    );
    /** When one of these is closed because an element around it is, it opens again. */
    private static final Set<String> STYLES = Set.of(
        "b",
        "big",
        "cite",
        "code",
        "del",
        "dfn",
        "em",
        "font",
        "i",
        "s",
        "small",
        "strike",
        "strong",
        "sub",
        "sup",
        "tt",
        "u"
    );
    private static final Set<String> BLOCKS = Set.of(
        "blockquote",
        "div",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "li",
        "ol",
        "p",
        "table",
        "ul"
    );
    private static final Pattern MARKUP = Pattern.compile(
        "<!--.*?(?:-->|\\z)|<[!?][^>]*+>?|<(/?)([a-zA-Z][^\\s/>]*+)((?:=\\s*+\"[^\"]*+\"|=\\s*+'[^']*+'|[^>])*+)>?",
        Pattern.DOTALL
    );
    private static final Pattern ATTRIBUTE = Pattern.compile(
        "([^\\s=/]++)(?:\\s*=\\s*(?:\"([^\"]*)\"|'([^']*)'|(\\S*)))?"
    );

    private record Element(String name, AttributesImpl attributes) {}

    /** The innermost comes first. */
    private final ArrayDeque<Element> open = new ArrayDeque<>();
    private final ArrayDeque<Element> interrupted = new ArrayDeque<>();

    void read(String source) throws SAXException {
        startDocument();
        begin(new Element("html", new AttributesImpl()));
        begin(new Element("body", new AttributesImpl()));
        int position = 0;
        for (Matcher markup = MARKUP.matcher(source); markup.find(); position = markup.end()) {
            text(source.substring(position, markup.start()));
            String name = Objects.toString(markup.group(2), "html").toLowerCase(Locale.ROOT);
            if (name.equals("html") || name.equals("body")) continue;
            if (markup.group(1).isEmpty()) startTag(name, markup.group(3));
            if (!markup.group(1).isEmpty() || markup.group(3).endsWith("/") || EMPTY.contains(name)) endTag(name);
        }
        text(source.substring(position));
        while (!open.isEmpty()) end();
        endDocument();
    }

    private void text(String raw) throws SAXException {
        if (raw.isEmpty()) return;
        resume();
        char[] text = HtmlEntities.decode(raw.replace("\r\n", "\n").replace('\r', '\n')).toCharArray();
        characters(text, 0, text.length);
    }

    private void startTag(String name, String rest) throws SAXException {
        AttributesImpl attributes = new AttributesImpl();
        for (Matcher found = ATTRIBUTE.matcher(rest); found.find(); ) {
            String key = found.group(1).toLowerCase(Locale.ROOT);
            String value = Objects.toString(
                found.group(2),
                Objects.toString(found.group(3), Objects.toString(found.group(4), key))
            );
            attributes.addAttribute("", key, key, "CDATA", HtmlEntities.decode(value));
        }
        if (BLOCKS.contains(name) && innermostBlock().equals("p")) endTag("p");
        if (name.equals("li") && innermostBlock().equals("li")) endTag("li");
        if (!BLOCKS.contains(name)) resume();
        begin(new Element(name, attributes));
    }

    private String innermostBlock() {
        for (Element element : open) {
            if (BLOCKS.contains(element.name)) return element.name;
        }
        return "";
    }

    private void endTag(String name) throws SAXException {
        if (interrupted.removeIf(element -> element.name.equals(name))) return;
        if (open.stream().noneMatch(element -> element.name.equals(name))) return;
        for (Element ended = end(); !ended.name.equals(name); ended = end()) {
            if (STYLES.contains(ended.name)) interrupted.push(ended);
        }
    }

    private void resume() throws SAXException {
        while (!interrupted.isEmpty()) begin(interrupted.pop());
    }

    private void begin(Element element) throws SAXException {
        open.push(element);
        startElement("", element.name, element.name, element.attributes);
    }

    private Element end() throws SAXException {
        Element element = open.pop();
        endElement("", element.name, element.name);
        return element;
    }
}
