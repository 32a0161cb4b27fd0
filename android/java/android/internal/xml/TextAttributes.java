package android.internal.xml;

import android.text.TextUtils;
import android.util.AttributeSet;
import java.util.Arrays;
import java.util.List;
import org.xmlpull.v1.XmlPullParser;

/** The attributes of a parser that reads text, where nothing has been compiled or resolved. */
public final class TextAttributes implements AttributeSet {

    private final XmlPullParser parser;

    public TextAttributes(XmlPullParser parser) {
        this.parser = parser;
    }

    private static int toInt(String text, int fallback) {
        return TextUtils.isEmpty(text) ? fallback : Long.decode(text).intValue();
    }

    private static float toFloat(String text, float fallback) {
        return text == null ? fallback : Float.parseFloat(text);
    }

    private static boolean toBoolean(String text, boolean fallback) {
        return TextUtils.isEmpty(text) ? fallback : List.of("1", "true", "TRUE").contains(text);
    }

    private static int toIndex(String text, String[] options, int fallback) {
        int index = text == null ? -1 : Arrays.asList(options).indexOf(text);
        return index < 0 ? fallback : index;
    }

    @Override
    public int getAttributeCount() {
        return parser.getAttributeCount();
    }

    @Override
    public String getAttributeNamespace(int index) {
        return parser.getAttributeNamespace(index);
    }

    @Override
    public String getAttributeName(int index) {
        return parser.getAttributeName(index);
    }

    @Override
    public String getAttributeValue(int index) {
        return parser.getAttributeValue(index);
    }

    @Override
    public String getAttributeValue(String namespace, String name) {
        return parser.getAttributeValue(namespace, name);
    }

    @Override
    public String getPositionDescription() {
        return parser.getPositionDescription();
    }

    @Override
    public int getAttributeNameResource(int index) {
        return 0;
    }

    @Override
    public int getAttributeListValue(String namespace, String name, String[] options, int fallback) {
        return toIndex(getAttributeValue(namespace, name), options, fallback);
    }

    @Override
    public int getAttributeListValue(int index, String[] options, int fallback) {
        return toIndex(getAttributeValue(index), options, fallback);
    }

    @Override
    public boolean getAttributeBooleanValue(String namespace, String name, boolean fallback) {
        return toBoolean(getAttributeValue(namespace, name), fallback);
    }

    @Override
    public boolean getAttributeBooleanValue(int index, boolean fallback) {
        return toBoolean(getAttributeValue(index), fallback);
    }

    @Override
    public int getAttributeIntValue(String namespace, String name, int fallback) {
        return toInt(getAttributeValue(namespace, name), fallback);
    }

    @Override
    public int getAttributeIntValue(int index, int fallback) {
        return toInt(getAttributeValue(index), fallback);
    }

    @Override
    public int getAttributeResourceValue(String namespace, String name, int fallback) {
        return getAttributeIntValue(namespace, name, fallback);
    }

    @Override
    public int getAttributeResourceValue(int index, int fallback) {
        return getAttributeIntValue(index, fallback);
    }

    @Override
    public int getAttributeUnsignedIntValue(String namespace, String name, int fallback) {
        return getAttributeIntValue(namespace, name, fallback);
    }

    @Override
    public int getAttributeUnsignedIntValue(int index, int fallback) {
        return getAttributeIntValue(index, fallback);
    }

    @Override
    public float getAttributeFloatValue(String namespace, String name, float fallback) {
        return toFloat(getAttributeValue(namespace, name), fallback);
    }

    @Override
    public float getAttributeFloatValue(int index, float fallback) {
        return toFloat(getAttributeValue(index), fallback);
    }

    @Override
    public String getIdAttribute() {
        return getAttributeValue(null, "id");
    }

    @Override
    public String getClassAttribute() {
        return getAttributeValue(null, "class");
    }

    @Override
    public int getIdAttributeResourceValue(int fallback) {
        return getAttributeResourceValue(null, "id", fallback);
    }

    @Override
    public int getStyleAttribute() {
        return getAttributeResourceValue(null, "style", 0);
    }
}
