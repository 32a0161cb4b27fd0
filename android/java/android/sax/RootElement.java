package android.sax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

public class RootElement extends Element {

    private final ContentHandler handler = new Walker();

    public RootElement(String localName) {
        this("", localName);
    }

    public RootElement(String uri, String localName) {
        super(new Name(uri, localName));
    }

    public ContentHandler getContentHandler() {
        return handler;
    }

    /** An element whose end has not come yet, with its text and the children that it still owes. */
    private record Open(Element element, StringBuilder text, List<Element> owed) {}

    /** Follows the parser through the tree of elements. */
    private final class Walker extends DefaultHandler {

        private final Deque<Open> path = new ArrayDeque<>();
        /** How deep the parser is in elements that nobody has asked for. */
        private int ignoredDepth;
        private Locator locator;

        @Override
        public void setDocumentLocator(Locator value) {
            locator = value;
        }

        @Override
        public void startDocument() {
            path.clear();
            ignoredDepth = 0;
        }

        @Override
        public void startElement(String uri, String localName, String fullName, Attributes attributes)
            throws SAXException {
            Element element = ignoredDepth > 0 ? null : find(new Name(uri, localName));
            if (element == null) {
                ignoredDepth++;
                return;
            }
            path.push(new Open(element, new StringBuilder(), new ArrayList<>(element.required)));
            if (element.onStart != null) element.onStart.start(attributes);
        }

        private Element find(Name found) throws SAXException {
            Open parent = path.peek();
            if (parent == null) {
                if (!found.equals(name)) throw new SAXParseException("The root is " + found + ", not " + name, locator);
                return RootElement.this;
            }
            if (parent.element.onText != null) throw new SAXParseException(
                found + " is in the text of " + parent.element,
                locator
            );
            Element child = parent.element.children.get(found);
            parent.owed.removeIf(owed -> owed == child);
            return child;
        }

        @Override
        public void characters(char[] text, int start, int length) {
            Open open = path.peek();
            if (open != null && open.element.onText != null) open.text.append(text, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String fullName) throws SAXException {
            if (ignoredDepth > 0) {
                ignoredDepth--;
                return;
            }
            Open open = path.pop();
            if (!open.owed.isEmpty()) throw new SAXParseException(
                open.element + " lacks the child " + open.owed.getFirst(),
                locator
            );
            if (open.element.onEnd != null) open.element.onEnd.end();
            if (open.element.onText != null) open.element.onText.end(open.text.toString());
        }
    }
}
