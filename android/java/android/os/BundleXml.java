package android.os;

import android.util.Xml;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;
import org.xmlpull.v1.XmlSerializer;

/** A PersistableBundle as a file: an element for each value, named for its type, as a device writes it. */
final class BundleXml {

    private static final String NESTED = "pbundle_as_map";
    private static final String ARRAY = "-array";
    private static final Map<String, Class<?>> ITEM_TYPES = Map.of(
        "int",
        int.class,
        "long",
        long.class,
        "double",
        double.class,
        "boolean",
        boolean.class,
        "string",
        String.class
    );

    private BundleXml() {}

    static void write(PersistableBundle bundle, OutputStream stream) throws IOException {
        XmlSerializer out = Xml.newSerializer();
        out.setOutput(stream, "utf-8");
        out.startTag(null, "bundle");
        writeValues(bundle, out);
        out.endTag(null, "bundle").flush();
    }

    private static void writeValues(PersistableBundle bundle, XmlSerializer out) throws IOException {
        for (String key : bundle.keySet()) {
            Object value = bundle.get(key);
            String tag = value == null ? "null" : tagOf(value.getClass());
            out.startTag(null, tag);
            if (key != null) out.attribute(null, "name", key);
            if (value instanceof PersistableBundle nested) {
                writeValues(nested, out);
            } else if (value instanceof String text) {
                out.text(text);
            } else if (tag.endsWith(ARRAY)) {
                writeItems(value, out);
            } else if (value != null) {
                out.attribute(null, "value", value.toString());
            }
            out.endTag(null, tag);
        }
    }

    private static String tagOf(Class<?> type) {
        if (type.isArray()) return tagOf(type.getComponentType()) + ARRAY;
        if (type == PersistableBundle.class) return NESTED;
        return type == Integer.class ? "int" : type.getSimpleName().toLowerCase(Locale.ROOT);
    }

    private static void writeItems(Object array, XmlSerializer out) throws IOException {
        out.attribute(null, "num", Integer.toString(Array.getLength(array)));
        for (int i = 0; i < Array.getLength(array); i++) {
            Object item = Array.get(array, i);
            out.startTag(null, "item");
            if (item != null) out.attribute(null, "value", item.toString());
            out.endTag(null, "item");
        }
    }

    static PersistableBundle read(InputStream stream) throws IOException {
        try {
            XmlPullParser in = Xml.newPullParser();
            in.setInput(stream, "utf-8");
            in.nextTag();
            return readValues(in);
        } catch (XmlPullParserException | IllegalArgumentException e) {
            throw new IOException(e);
        }
    }

    private static PersistableBundle readValues(XmlPullParser in) throws IOException, XmlPullParserException {
        PersistableBundle bundle = new PersistableBundle();
        while (in.nextTag() == XmlPullParser.START_TAG)
            bundle.put(in.getAttributeValue(null, "name"), readValue(in, in.getName()));
        return bundle;
    }

    private static Object readValue(XmlPullParser in, String tag) throws IOException, XmlPullParserException {
        if (tag.equals(NESTED)) return readValues(in);
        if (tag.equals("string")) return in.nextText();
        if (!tag.endsWith(ARRAY)) return readItem(in, tag);
        String type = tag.substring(0, tag.length() - ARRAY.length());
        if (!ITEM_TYPES.containsKey(type)) throw new XmlPullParserException("Unknown tag: " + tag);
        List<Object> items = new ArrayList<>();
        while (in.nextTag() == XmlPullParser.START_TAG) items.add(readItem(in, type));
        Object array = Array.newInstance(ITEM_TYPES.get(type), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    private static Object readItem(XmlPullParser in, String type) throws IOException, XmlPullParserException {
        String text = in.getAttributeValue(null, "value");
        in.nextTag();
        return switch (type) {
            case "null", "string" -> text;
            case "int" -> Integer.valueOf(text);
            case "long" -> Long.valueOf(text);
            case "double" -> Double.valueOf(String.valueOf(text));
            case "boolean" -> Boolean.valueOf(text);
            default -> throw new XmlPullParserException("Unknown tag: " + type);
        };
    }
}
