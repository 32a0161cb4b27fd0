package android.util;

import android.internal.xml.PullParser;
import android.internal.xml.SaxDriver;
import android.internal.xml.Serializer;
import android.internal.xml.TextAttributes;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UnsupportedEncodingException;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlSerializer;

public class Xml {

    public static String FEATURE_RELAXED = PullParser.FEATURE_RELAXED;

    public enum Encoding {
        US_ASCII("US-ASCII"),
        UTF_8("UTF-8"),
        UTF_16("UTF-16"),
        ISO_8859_1("ISO-8859-1");

        private final String charset;

        Encoding(String charset) {
            this.charset = charset;
        }
    }

    private Xml() {}

    public static Encoding findEncodingByName(String name) throws UnsupportedEncodingException {
        if (name == null) return Encoding.UTF_8;
        for (Encoding encoding : Encoding.values()) {
            if (encoding.charset.equalsIgnoreCase(name)) return encoding;
        }
        throw new UnsupportedEncodingException(name);
    }

    public static XmlPullParser newPullParser() {
        return new PullParser(XmlPullParser.FEATURE_PROCESS_NAMESPACES, XmlPullParser.FEATURE_PROCESS_DOCDECL);
    }

    public static XmlSerializer newSerializer() {
        return new Serializer();
    }

    public static AttributeSet asAttributeSet(XmlPullParser parser) {
        return parser instanceof AttributeSet attributes ? attributes : new TextAttributes(parser);
    }

    public static void parse(String xml, ContentHandler handler) throws SAXException {
        try {
            parse(new StringReader(xml), handler);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    public static void parse(Reader in, ContentHandler handler) throws IOException, SAXException {
        SaxDriver.parse(in, handler);
    }

    public static void parse(InputStream in, Encoding encoding, ContentHandler handler)
        throws IOException, SAXException {
        parse(new InputStreamReader(in, encoding.charset), handler);
    }
}
