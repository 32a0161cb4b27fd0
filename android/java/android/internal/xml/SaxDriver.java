package android.internal.xml;

import android.util.Xml;
import java.io.IOException;
import java.io.Reader;
import java.util.Objects;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.AttributesImpl;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** Tells a SAX handler what a pull parser reads. */
public final class SaxDriver implements Locator {

    private final XmlPullParser parser = Xml.newPullParser();
    private final ContentHandler handler;

    private SaxDriver(ContentHandler handler) {
        this.handler = handler;
    }

    public static void parse(Reader in, ContentHandler handler) throws IOException, SAXException {
        SaxDriver driver = new SaxDriver(handler);
        try {
            driver.run(in);
        } catch (XmlPullParserException e) {
            throw new SAXParseException(e.getMessage(), driver, e);
        }
    }

    private void run(Reader in) throws IOException, SAXException, XmlPullParserException {
        parser.setInput(in);
        handler.setDocumentLocator(this);
        handler.startDocument();
        while (parser.nextToken() != XmlPullParser.END_DOCUMENT) {
            switch (parser.getEventType()) {
                case XmlPullParser.START_TAG -> startElement();
                case XmlPullParser.END_TAG -> endElement();
                case XmlPullParser.TEXT, XmlPullParser.CDSECT, XmlPullParser.ENTITY_REF -> characters();
                case XmlPullParser.PROCESSING_INSTRUCTION -> {
                    String[] parts = parser.getText().split("\\s+", 2);
                    handler.processingInstruction(parts[0], parts.length > 1 ? parts[1] : "");
                }
                default -> {
                }
            }
        }
        handler.endDocument();
    }

    private void characters() throws SAXException {
        String text = parser.getText();
        if (text == null) throw new SAXParseException("undefined entity " + parser.getName(), this);
        handler.characters(text.toCharArray(), 0, text.length());
    }

    private void startElement() throws SAXException, XmlPullParserException {
        int depth = parser.getDepth();
        for (int i = parser.getNamespaceCount(depth - 1); i < parser.getNamespaceCount(depth); i++) {
            handler.startPrefixMapping(Objects.toString(parser.getNamespacePrefix(i), ""), parser.getNamespaceUri(i));
        }
        AttributesImpl attributes = new AttributesImpl();
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            String name = parser.getAttributeName(i);
            attributes.addAttribute(
                parser.getAttributeNamespace(i),
                name,
                qualify(parser.getAttributePrefix(i), name),
                "CDATA",
                parser.getAttributeValue(i)
            );
        }
        handler.startElement(
            parser.getNamespace(),
            parser.getName(),
            qualify(parser.getPrefix(), parser.getName()),
            attributes
        );
    }

    private void endElement() throws SAXException, XmlPullParserException {
        handler.endElement(parser.getNamespace(), parser.getName(), qualify(parser.getPrefix(), parser.getName()));
        int depth = parser.getDepth();
        for (int i = parser.getNamespaceCount(depth - 1); i < parser.getNamespaceCount(depth); i++) {
            handler.endPrefixMapping(Objects.toString(parser.getNamespacePrefix(i), ""));
        }
    }

    private static String qualify(String prefix, String name) {
        return prefix == null ? name : prefix + ":" + name;
    }

    @Override
    public String getPublicId() {
        return null;
    }

    @Override
    public String getSystemId() {
        return null;
    }

    @Override
    public int getLineNumber() {
        return parser.getLineNumber();
    }

    /** It counts from 0, as on a device. */
    @Override
    public int getColumnNumber() {
        return parser.getColumnNumber() - 1;
    }

    @Override
    public String toString() {
        return (
            "Locator[publicId: null, systemId: null, line: " + getLineNumber() + ", column: " + getColumnNumber() + "]"
        );
    }
}
