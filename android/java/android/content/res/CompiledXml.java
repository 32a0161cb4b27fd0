package android.content.res;

import android.util.TypedValue;
import java.io.InputStream;
import java.io.Reader;
import java.util.Arrays;
import java.util.Objects;
import org.xmlpull.v1.XmlPullParserException;

/**
 * Walks an XML file that Go has parsed. The file is a row of events, in words. Each has a kind, a line, a namespace,
 * a name or a text, and a count of attributes, which follow it. A string is an index, or -1.
 */
final class CompiledXml implements XmlResourceParser {

    // The words of an event.
    private static final int KIND = 0;
    private static final int LINE = 1;
    private static final int NAMESPACE = 2;
    private static final int NAME = 3;
    private static final int COUNT = 4;
    private static final int EVENT_WORDS = 5;

    // The words of an attribute, which has its namespace and its name where an event has.
    private static final int ID = 0;
    private static final int RAW = 1;
    private static final int TYPE = 4;
    private static final int DATA = 5;
    private static final int ATTRIBUTE_WORDS = 6;

    private static final int[] NO_ELEMENT = { TypedValue.TYPE_NULL, 0 };

    /** A parsed file, which any number of parsers can share. */
    record Document(int[] words, String[] strings) {}

    private final int[] words;
    private final String[] strings;
    final int resourceId;
    private boolean started;
    private int event = START_DOCUMENT;
    private int at;
    private int nextAt;
    private int depth;

    CompiledXml(Document document, int resourceId) {
        words = document.words();
        strings = document.strings();
        this.resourceId = resourceId;
    }

    String string(int index) {
        return index < 0 ? null : strings[index];
    }

    /** Returns the type and data of the style attribute, if it is wanted, then each attribute's ID, type and data. */
    static int[] element(CompiledXml parser, boolean withStyle) {
        if (parser == null || parser.event != START_TAG) return NO_ELEMENT;
        int[] element = new int[2 + 3 * parser.getAttributeCount()];
        int style = withStyle ? parser.indexOf(null, "style") : -1;
        if (style >= 0) {
            element[0] = parser.word(style, TYPE);
            element[1] = parser.word(style, DATA);
        }
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            element[2 + 3 * i] = parser.word(i, ID);
            element[3 + 3 * i] = parser.word(i, TYPE);
            element[4 + 3 * i] = parser.word(i, DATA);
        }
        return element;
    }

    @Override
    public int next() {
        if (!started) {
            // Unlike other parsers, Android's tells of the start once more.
            started = true;
            return event;
        }
        if (event == END_TAG) depth--;
        if (nextAt == words.length) {
            close();
            return event;
        }
        at = nextAt;
        nextAt += EVENT_WORDS + words[at + COUNT] * ATTRIBUTE_WORDS;
        event = words[at + KIND];
        if (event == START_TAG) depth++;
        return event;
    }

    @Override
    public void close() {
        nextAt = words.length;
        event = END_DOCUMENT;
    }

    @Override
    public int nextToken() {
        return next();
    }

    @Override
    public int nextTag() throws XmlPullParserException {
        if (next() == TEXT && getText().isBlank()) next();
        if (!isTag()) throw fault("expected a start tag or an end tag");
        return event;
    }

    @Override
    public String nextText() throws XmlPullParserException {
        require(START_TAG, null, null);
        String text = "";
        if (next() == TEXT) {
            text = getText();
            next();
        }
        require(END_TAG, null, null);
        return text;
    }

    @Override
    public void require(int type, String namespace, String name) throws XmlPullParserException {
        boolean hasNamespace = namespace == null || namespace.equals(getNamespace());
        boolean hasName = name == null || name.equals(getName());
        if (type != event || !hasNamespace || !hasName) throw fault("expected " + TYPES[type]);
    }

    private XmlPullParserException fault(String cause) {
        return new XmlPullParserException(getPositionDescription() + ": " + cause);
    }

    private boolean isTag() {
        return event == START_TAG || event == END_TAG;
    }

    @Override
    public int getEventType() {
        return event;
    }

    @Override
    public int getDepth() {
        return depth;
    }

    @Override
    public int getLineNumber() {
        return isTag() || event == TEXT ? words[at + LINE] : -1;
    }

    @Override
    public int getColumnNumber() {
        return -1;
    }

    @Override
    public String getPositionDescription() {
        return "Binary XML file line #" + getLineNumber();
    }

    @Override
    public String getName() {
        return isTag() ? string(words[at + NAME]) : null;
    }

    @Override
    public String getNamespace() {
        return isTag() ? Objects.toString(string(words[at + NAMESPACE]), "") : "";
    }

    @Override
    public String getText() {
        return event == TEXT ? string(words[at + NAME]) : null;
    }

    @Override
    public char[] getTextCharacters(int[] startAndLength) {
        String text = getText();
        if (text == null) return null;
        startAndLength[0] = 0;
        startAndLength[1] = text.length();
        return text.toCharArray();
    }

    @Override
    public boolean isWhitespace() {
        return false;
    }

    @Override
    public boolean isEmptyElementTag() {
        return false;
    }

    @Override
    public int getAttributeCount() {
        return event == START_TAG ? words[at + COUNT] : -1;
    }

    private int word(int attribute, int word) {
        Objects.checkIndex(attribute, Math.max(0, getAttributeCount()));
        return words[at + EVENT_WORDS + attribute * ATTRIBUTE_WORDS + word];
    }

    private int indexOf(String namespace, String name) {
        for (int i = 0; i < getAttributeCount(); i++) {
            if (
                getAttributeName(i).equals(name) && getAttributeNamespace(i).equals(Objects.toString(namespace, ""))
            ) return i;
        }
        return -1;
    }

    /** Returns the type of an attribute's value. One that the element lacks has none. */
    private int typeOf(int index) {
        return index >= 0 && index < getAttributeCount() ? word(index, TYPE) : TypedValue.TYPE_NULL;
    }

    @Override
    public String getAttributeNamespace(int index) {
        return Objects.toString(string(word(index, NAMESPACE)), "");
    }

    @Override
    public String getAttributeName(int index) {
        return Objects.toString(string(word(index, NAME)), "");
    }

    @Override
    public int getAttributeNameResource(int index) {
        return index >= 0 && index < getAttributeCount() ? word(index, ID) : 0;
    }

    @Override
    public String getAttributeType(int index) {
        return "CDATA";
    }

    @Override
    public boolean isAttributeDefault(int index) {
        return false;
    }

    @Override
    public String getAttributeValue(int index) {
        String raw = string(word(index, RAW));
        return raw != null ? raw : TypedValue.coerceToString(word(index, TYPE), word(index, DATA));
    }

    @Override
    public String getAttributeValue(String namespace, String name) {
        int index = indexOf(namespace, name);
        return index < 0 ? null : getAttributeValue(index);
    }

    @Override
    public int getAttributeListValue(int index, String[] options, int defaultValue) {
        if (typeOf(index) != TypedValue.TYPE_STRING) return typeOf(index) == TypedValue.TYPE_NULL
            ? defaultValue
            : word(index, DATA);
        int found = Arrays.asList(options).indexOf(string(word(index, DATA)));
        return found < 0 ? defaultValue : found;
    }

    @Override
    public int getAttributeIntValue(int index, int defaultValue) {
        return Values.isInteger(typeOf(index)) ? word(index, DATA) : defaultValue;
    }

    @Override
    public int getAttributeUnsignedIntValue(int index, int defaultValue) {
        return getAttributeIntValue(index, defaultValue);
    }

    @Override
    public boolean getAttributeBooleanValue(int index, boolean defaultValue) {
        return getAttributeIntValue(index, defaultValue ? 1 : 0) != 0;
    }

    @Override
    public int getAttributeResourceValue(int index, int defaultValue) {
        return typeOf(index) == TypedValue.TYPE_REFERENCE ? word(index, DATA) : defaultValue;
    }

    @Override
    public float getAttributeFloatValue(int index, float defaultValue) {
        if (typeOf(index) != TypedValue.TYPE_FLOAT) throw new RuntimeException(
            getPositionDescription() + ": not a float"
        );
        return Float.intBitsToFloat(word(index, DATA));
    }

    @Override
    public int getAttributeListValue(String namespace, String name, String[] options, int defaultValue) {
        return getAttributeListValue(indexOf(namespace, name), options, defaultValue);
    }

    @Override
    public int getAttributeIntValue(String namespace, String name, int defaultValue) {
        return getAttributeIntValue(indexOf(namespace, name), defaultValue);
    }

    @Override
    public int getAttributeUnsignedIntValue(String namespace, String name, int defaultValue) {
        return getAttributeIntValue(namespace, name, defaultValue);
    }

    @Override
    public boolean getAttributeBooleanValue(String namespace, String name, boolean defaultValue) {
        return getAttributeBooleanValue(indexOf(namespace, name), defaultValue);
    }

    @Override
    public int getAttributeResourceValue(String namespace, String name, int defaultValue) {
        return getAttributeResourceValue(indexOf(namespace, name), defaultValue);
    }

    @Override
    public float getAttributeFloatValue(String namespace, String name, float defaultValue) {
        int index = indexOf(namespace, name);
        return index < 0 ? defaultValue : getAttributeFloatValue(index, defaultValue);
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
    public int getIdAttributeResourceValue(int defaultValue) {
        return getAttributeResourceValue(null, "id", defaultValue);
    }

    @Override
    public int getStyleAttribute() {
        int index = indexOf(null, "style");
        return typeOf(index) == TypedValue.TYPE_ATTRIBUTE ? word(index, DATA) : getAttributeResourceValue(index, 0);
    }

    // The rest has no meaning for compiled XML, and Android refuses it too.

    @Override
    public boolean getFeature(String name) {
        return FEATURE_PROCESS_NAMESPACES.equals(name) || FEATURE_REPORT_NAMESPACE_ATTRIBUTES.equals(name);
    }

    @Override
    public void setFeature(String name, boolean state) throws XmlPullParserException {
        if (!state || !getFeature(name)) throw new XmlPullParserException(refusal("The feature " + name));
    }

    @Override
    public Object getProperty(String name) {
        return null;
    }

    @Override
    public String getInputEncoding() {
        return null;
    }

    @Override
    public void setProperty(String name, Object value) throws XmlPullParserException {
        throw new XmlPullParserException(refusal("setProperty"));
    }

    @Override
    public void setInput(Reader in) throws XmlPullParserException {
        throw new XmlPullParserException(refusal("setInput"));
    }

    @Override
    public void setInput(InputStream in, String encoding) throws XmlPullParserException {
        throw new XmlPullParserException(refusal("setInput"));
    }

    @Override
    public void defineEntityReplacementText(String name, String text) throws XmlPullParserException {
        throw new XmlPullParserException(refusal("defineEntityReplacementText"));
    }

    @Override
    public int getNamespaceCount(int depth) throws XmlPullParserException {
        throw new XmlPullParserException(refusal("getNamespaceCount"));
    }

    @Override
    public String getNamespacePrefix(int index) throws XmlPullParserException {
        throw new XmlPullParserException(refusal("getNamespacePrefix"));
    }

    @Override
    public String getNamespaceUri(int index) throws XmlPullParserException {
        throw new XmlPullParserException(refusal("getNamespaceUri"));
    }

    @Override
    public String getNamespace(String prefix) {
        throw new RuntimeException(refusal("getNamespace of a prefix"));
    }

    @Override
    public String getPrefix() {
        throw new RuntimeException(refusal("getPrefix"));
    }

    @Override
    public String getAttributePrefix(int index) {
        throw new RuntimeException(refusal("getAttributePrefix"));
    }

    private static String refusal(String what) {
        return what + " is not supported for compiled XML";
    }
}
