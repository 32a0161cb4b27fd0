package android.internal.storage;

import android.util.Xml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** The XML in which Android keeps preferences. A file from a device can be read, and one of ours on a device. */
final class PreferencesXml {

    private static final String INDENT = "    ";

    private PreferencesXml() {}

    static byte[] write(Map<String, Object> values) {
        StringBuilder xml = new StringBuilder("<?xml version='1.0' encoding='utf-8' standalone='yes' ?>\n");
        xml.append(values.isEmpty() ? "<map />\n" : "<map>\n");
        values.forEach((key, value) -> writeValue(xml, INDENT, key, value));
        if (!values.isEmpty()) xml.append("</map>\n");
        return xml.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static void writeValue(StringBuilder xml, String indent, String key, Object value) {
        xml.append(indent).append('<').append(tagOf(value));
        if (key != null) escape(xml.append(" name=\""), key).append('"');
        if (value instanceof String text) {
            escape(xml.append('>'), text).append("</string>\n");
        } else if (value instanceof Set<?> set) {
            xml.append(">\n");
            for (Object member : set) writeValue(xml, indent + INDENT, null, member);
            xml.append(indent).append("</set>\n");
        } else {
            xml.append(value == null ? " />\n" : " value=\"" + value + "\" />\n");
        }
    }

    private static String tagOf(Object value) {
        if (value == null) return "null";
        if (value instanceof Set) return "set";
        return value instanceof Integer ? "int" : value.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** Control characters and lone surrogates are written by number, so that any string comes back as it was. */
    private static StringBuilder escape(StringBuilder xml, String text) {
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int c = text.codePointAt(at);
            switch (c) {
                case '&' -> xml.append("&amp;");
                case '<' -> xml.append("&lt;");
                case '>' -> xml.append("&gt;");
                case '"' -> xml.append("&quot;");
                default -> {
                    if (c < ' ' || Character.getType(c) == Character.SURROGATE) xml.append("&#").append(c).append(';');
                    else xml.appendCodePoint(c);
                }
            }
        }
        return xml;
    }

    static Map<String, Object> read(InputStream stream) throws IOException {
        Map<String, Object> values = new HashMap<>();
        try {
            XmlPullParser parser = Xml.newPullParser();
            parser.setInput(stream, "UTF-8");
            parser.nextTag();
            parser.require(XmlPullParser.START_TAG, null, "map");
            while (parser.nextTag() == XmlPullParser.START_TAG)
                values.put(parser.getAttributeValue(null, "name"), readValue(parser));
        } catch (XmlPullParserException | NumberFormatException | ClassCastException e) {
            throw new IOException(e.getMessage(), e);
        }
        return values;
    }

    private static Object readValue(XmlPullParser parser) throws IOException, XmlPullParserException {
        String tag = parser.getName();
        if (tag.equals("set")) {
            Set<String> set = new HashSet<>();
            while (parser.nextTag() == XmlPullParser.START_TAG) set.add((String) readValue(parser));
            return set;
        }
        String value = String.valueOf(parser.getAttributeValue(null, "value"));
        String text = parser.nextText();
        return switch (tag) {
            case "string" -> text;
            case "int" -> Integer.valueOf(value);
            case "long" -> Long.valueOf(value);
            case "float" -> Float.valueOf(value);
            case "boolean" -> Boolean.valueOf(value);
            case "null" -> null;
            default -> throw new XmlPullParserException("Unknown tag: " + tag);
        };
    }
}
