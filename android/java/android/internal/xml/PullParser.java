package android.internal.xml;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** The XmlPull parser. It keeps the open elements and their namespaces, over the tokens of a Tokenizer. */
public final class PullParser implements XmlPullParser {

    public static final String FEATURE_RELAXED = "http://xmlpull.org/v1/doc/features.html#relaxed";
    private static final String PROPERTY = "http://xmlpull.org/v1/doc/properties.html#";

    /** The prefix is null if there is none. Without namespaces, it stays a part of the local name. */
    private record Name(String namespace, String prefix, String local) {}

    private record Attribute(Name name, String value) {}

    private record Binding(String prefix, String namespace) {}

    /** The count is of the bindings that are in force inside it. */
    private record Element(String tag, Name name, int bindingCount) {}

    private final Set<String> features = new HashSet<>();
    private final Map<String, String> entities = new HashMap<>();
    private final List<Element> open = new ArrayList<>();
    private final List<Binding> bindings = new ArrayList<>();
    private final List<Attribute> attributes = new ArrayList<>();
    private Tokenizer tokens;
    private String encoding;
    private String declaration = "";
    private Object location;
    private int type;
    private String text;

    public PullParser(String... features) {
        Collections.addAll(this.features, features);
    }

    @Override
    public void setFeature(String name, boolean on) throws XmlPullParserException {
        if (!List.of(FEATURE_PROCESS_NAMESPACES, FEATURE_PROCESS_DOCDECL, FEATURE_RELAXED).contains(name)) {
            if (on) throw error("unsupported feature: " + name);
        } else if (on) {
            features.add(name);
        } else {
            features.remove(name);
        }
    }

    @Override
    public boolean getFeature(String name) {
        return features.contains(name);
    }

    boolean isRelaxed() {
        return getFeature(FEATURE_RELAXED);
    }

    @Override
    public void setProperty(String name, Object value) throws XmlPullParserException {
        if (!name.equals(PROPERTY + "location")) throw error("unsupported property: " + name);
        location = value;
    }

    @Override
    public Object getProperty(String name) {
        if (name.equals(PROPERTY + "xmldecl-version")) return declared(declaration, "version");
        if (!name.equals(PROPERTY + "xmldecl-standalone")) return name.equals(PROPERTY + "location") ? location : null;
        String standalone = declared(declaration, "standalone");
        return standalone == null ? null : standalone.equals("yes");
    }

    private static String declared(String text, String name) {
        Matcher value = Pattern.compile("^(?:<\\?)?xml[^>]*\\s" + name + "\\s*=\\s*[\"']([^\"']*)").matcher(text);
        return value.find() ? value.group(1) : null;
    }

    @Override
    public void setInput(Reader in) {
        entities.clear();
        open.clear();
        bindings.clear();
        tokens = in == null ? null : new Tokenizer(this, in, entities);
        encoding = null;
        declaration = "";
        type = START_DOCUMENT;
        text = null;
    }

    @Override
    public void setInput(InputStream in, String charset) throws XmlPullParserException {
        if (in == null) throw new IllegalArgumentException("is == null");
        try {
            InputStream bytes = new BufferedInputStream(in);
            String chosen = charset != null ? charset : encodingOf(bytes);
            setInput(new InputStreamReader(bytes, chosen));
            encoding = chosen;
        } catch (IOException e) {
            throw new XmlPullParserException("Invalid stream or encoding: " + e, this, e);
        }
    }

    /** Finds the encoding from the first bytes, as appendix F of the XML specification has it. */
    private static String encodingOf(InputStream in) throws IOException {
        final int longestDeclaration = 200;
        in.mark(longestDeclaration);
        String start = new String(in.readNBytes(4), StandardCharsets.ISO_8859_1);
        if (start.equals("<?xm")) start += new String(
            in.readNBytes(longestDeclaration - 4),
            StandardCharsets.ISO_8859_1
        );
        in.reset();
        if (start.equals("\0\0\u00fe\u00ff") || start.equals("\0\0\0<")) return "UTF-32BE";
        if (start.equals("\u00ff\u00fe\0\0") || start.equals("<\0\0\0")) return "UTF-32LE";
        if (start.startsWith("\u00fe\u00ff") || start.startsWith("\0<")) return "UTF-16BE";
        if (start.startsWith("\u00ff\u00fe") || start.startsWith("<\0")) return "UTF-16LE";
        return Objects.toString(declared(start, "encoding"), "UTF-8");
    }

    @Override
    public String getInputEncoding() {
        return encoding != null ? encoding : declared(declaration, "encoding");
    }

    @Override
    public void defineEntityReplacementText(String entity, String replacement) {
        entities.put(entity, replacement);
    }

    XmlPullParserException error(String message) {
        return new XmlPullParserException(message, this, null);
    }

    // Moving on.

    @Override
    public int nextToken() throws XmlPullParserException, IOException {
        if (tokens == null) throw error("setInput() must be called first.");
        if (type == START_TAG && tokens.isEmptyElement) {
            type = END_TAG;
            return type;
        }
        if (type == END_TAG) {
            open.remove(open.size() - 1);
            bindings.subList(getNamespaceCount(open.size()), bindings.size()).clear();
        }
        type = tokens.next();
        text = tokens.text;
        if (type == PROCESSING_INSTRUCTION && declaration.isEmpty() && text.startsWith("xml ")) {
            declaration = text;
            return nextToken();
        }
        if (type == START_TAG) openElement();
        if (type == END_TAG) checkEndTag();
        if (type == TEXT && open.isEmpty() && text.isBlank()) type = IGNORABLE_WHITESPACE;
        if (type == TEXT && open.isEmpty() && !isRelaxed()) throw error("Unexpected token");
        if (type == END_DOCUMENT && !open.isEmpty() && !isRelaxed()) throw error("Unexpected EOF");
        return type;
    }

    /** Joins text, sections and entities into one event, and passes over all else that is no tag. */
    @Override
    public int next() throws XmlPullParserException, IOException {
        StringBuilder joined = new StringBuilder();
        do {
            if (isTag(nextToken())) return type;
            if (type == TEXT || type == CDSECT) joined.append(text);
            if (type == ENTITY_REF) joined.append(tokens.replacement(tokens.name));
        } while (joined.length() == 0 || !isTag(tokens.peek()));
        type = TEXT;
        text = joined.toString();
        return type;
    }

    private static boolean isTag(int type) {
        return type == START_TAG || type == END_TAG || type == END_DOCUMENT;
    }

    @Override
    public int nextTag() throws XmlPullParserException, IOException {
        if (next() == TEXT && isWhitespace()) next();
        if (type != START_TAG && type != END_TAG) throw error("unexpected type");
        return type;
    }

    @Override
    public String nextText() throws XmlPullParserException, IOException {
        if (type != START_TAG) throw error("precondition: START_TAG");
        String content = next() == TEXT ? text : "";
        if (type == TEXT) next();
        if (type != END_TAG) throw error("END_TAG expected");
        return content;
    }

    @Override
    public void require(int wanted, String namespace, String name) throws XmlPullParserException {
        if (
            wanted != type ||
            (namespace != null && !namespace.equals(getNamespace())) ||
            (name != null && !name.equals(getName()))
        ) {
            throw error("expected: " + TYPES[wanted] + " {" + namespace + "}" + name);
        }
    }

    private void openElement() throws XmlPullParserException {
        List<String> pairs = tokens.attributes;
        attributes.clear();
        for (int i = 0; i < pairs.size(); i += 2) {
            String name = pairs.get(i);
            if (isBinding(name)) bindings.add(
                new Binding(name.contains(":") ? name.split(":", 2)[1] : null, pairs.get(i + 1))
            );
        }
        for (int i = 0; i < pairs.size(); i += 2) {
            if (!isBinding(pairs.get(i))) attributes.add(
                new Attribute(resolve(pairs.get(i), NO_NAMESPACE), pairs.get(i + 1))
            );
        }
        open.add(
            new Element(
                tokens.name,
                resolve(tokens.name, Objects.toString(getNamespace(null), NO_NAMESPACE)),
                bindings.size()
            )
        );
    }

    private boolean isBinding(String attribute) {
        return getFeature(FEATURE_PROCESS_NAMESPACES) && (attribute.equals("xmlns") || attribute.startsWith("xmlns:"));
    }

    private Name resolve(String name, String defaultNamespace) throws XmlPullParserException {
        int colon = name.indexOf(':');
        if (colon < 0 || !getFeature(FEATURE_PROCESS_NAMESPACES)) return new Name(defaultNamespace, null, name);
        String prefix = name.substring(0, colon);
        String namespace = getNamespace(prefix);
        if (namespace == null && !isRelaxed()) throw error("undefined prefix: " + prefix);
        return new Name(Objects.toString(namespace, NO_NAMESPACE), prefix, name.substring(colon + 1));
    }

    private void checkEndTag() throws XmlPullParserException {
        if (open.isEmpty()) {
            type = COMMENT;
            if (!isRelaxed()) throw error("read end tag " + tokens.name + " with no tags open");
            text = "/" + tokens.name;
            return;
        }
        String wanted = open.get(open.size() - 1).tag;
        if (!wanted.equals(tokens.name) && !isRelaxed()) throw error("expected: /" + wanted + " read: " + tokens.name);
    }

    // The current event.

    private Name tagName() {
        return (type == START_TAG || type == END_TAG) && !open.isEmpty()
            ? open.get(open.size() - 1).name
            : new Name(null, null, null);
    }

    @Override
    public int getEventType() {
        return type;
    }

    @Override
    public int getDepth() {
        return open.size();
    }

    @Override
    public String getName() {
        return type == ENTITY_REF ? tokens.name : tagName().local;
    }

    @Override
    public String getNamespace() {
        return tagName().namespace;
    }

    @Override
    public String getPrefix() {
        return tagName().prefix;
    }

    @Override
    public String getText() {
        return text;
    }

    @Override
    public char[] getTextCharacters(int[] startAndLength) {
        startAndLength[0] = text == null ? -1 : 0;
        startAndLength[1] = text == null ? -1 : text.length();
        return text == null ? null : text.toCharArray();
    }

    @Override
    public boolean isWhitespace() throws XmlPullParserException {
        if (type != TEXT && type != IGNORABLE_WHITESPACE && type != CDSECT) throw error("Wrong event type");
        return text.trim().isEmpty();
    }

    @Override
    public boolean isEmptyElementTag() throws XmlPullParserException {
        if (type != START_TAG) throw error("Wrong event type");
        return tokens.isEmptyElement;
    }

    @Override
    public int getNamespaceCount(int depth) {
        return depth == 0 ? 0 : open.get(depth - 1).bindingCount;
    }

    @Override
    public String getNamespacePrefix(int index) {
        return bindings.get(index).prefix;
    }

    @Override
    public String getNamespaceUri(int index) {
        return bindings.get(index).namespace;
    }

    @Override
    public String getNamespace(String prefix) {
        if ("xml".equals(prefix)) return Serializer.XML_NAMESPACE;
        if ("xmlns".equals(prefix)) return "http://www.w3.org/2000/xmlns/";
        for (int i = bindings.size() - 1; i >= 0; i--) {
            if (Objects.equals(prefix, bindings.get(i).prefix)) return bindings.get(i).namespace;
        }
        return null;
    }

    private Attribute attribute(int index) {
        return attributes.get(Objects.checkIndex(index, Math.max(getAttributeCount(), 0)));
    }

    @Override
    public int getAttributeCount() {
        return type == START_TAG ? attributes.size() : -1;
    }

    @Override
    public String getAttributeNamespace(int index) {
        return attribute(index).name.namespace;
    }

    @Override
    public String getAttributeName(int index) {
        return attribute(index).name.local;
    }

    @Override
    public String getAttributePrefix(int index) {
        return attribute(index).name.prefix;
    }

    @Override
    public String getAttributeValue(int index) {
        return attribute(index).value;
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
    public String getAttributeValue(String namespace, String name) {
        for (int i = getAttributeCount() - 1; i >= 0; i--) {
            if (getAttributeName(i).equals(name) && (namespace == null || namespace.equals(getAttributeNamespace(i)))) {
                return getAttributeValue(i);
            }
        }
        return null;
    }

    @Override
    public int getLineNumber() {
        return tokens == null ? 1 : tokens.in.line();
    }

    @Override
    public int getColumnNumber() {
        return tokens == null ? 1 : tokens.in.column();
    }

    @Override
    public String getPositionDescription() {
        String tag = tagName().local == null ? "" : (type == END_TAG ? "</" : "<") + getName() + ">";
        return (
            TYPES[type] +
            " " +
            tag +
            "@" +
            getLineNumber() +
            ":" +
            getColumnNumber() +
            (location == null ? "" : " in " + location)
        );
    }
}
