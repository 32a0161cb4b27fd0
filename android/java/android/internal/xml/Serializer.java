package android.internal.xml;

import android.text.TextUtils;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.xmlpull.v1.XmlSerializer;

/** Writes XML, laid out as a device does. */
public final class Serializer implements XmlSerializer {

    static final String XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
    private static final String FEATURE_INDENT = "http://xmlpull.org/v1/doc/features.html#indent-output";

    /** An element that is open, or the document. */
    private static final class Scope {

        String namespace;
        String name;
        String tag;
        /** Namespaces by prefix, of which the empty one is the default. */
        final Map<String, String> bindings = new LinkedHashMap<>();
        boolean indents;
    }

    private final List<Scope> scopes = new ArrayList<>(List.of(new Scope()));
    /** It collects the prefixes that are set for the next element. */
    private Scope coming = new Scope();
    private Writer out;
    private String encoding;
    /** Whether the last start tag can still take attributes. */
    private boolean isInTag;
    private int prefixesMade;

    @Override
    public void setFeature(String name, boolean on) {
        if (!FEATURE_INDENT.equals(name)) throw new IllegalStateException("Unsupported Feature: " + name);
        current().indents = on;
    }

    @Override
    public boolean getFeature(String name) {
        return FEATURE_INDENT.equals(name) && current().indents;
    }

    @Override
    public void setProperty(String name, Object value) {
        throw new IllegalStateException("Unsupported Property: " + name);
    }

    @Override
    public Object getProperty(String name) {
        return null;
    }

    @Override
    public void setOutput(Writer writer) {
        out = writer;
        scopes.subList(1, scopes.size()).clear();
        coming = new Scope();
        encoding = null;
        isInTag = false;
        prefixesMade = 0;
    }

    @Override
    public void setOutput(OutputStream stream, String charset) throws IOException {
        if (stream == null) throw new IllegalArgumentException("os == null");
        setOutput(new BufferedWriter(new OutputStreamWriter(stream, Objects.toString(charset, "UTF-8"))));
        encoding = charset;
    }

    @Override
    public void startDocument(String charset, Boolean standalone) throws IOException {
        if (charset != null) encoding = charset;
        out.write("<?xml version='1.0' ");
        if (encoding != null) out.write("encoding='" + encoding + "' ");
        if (standalone != null) out.write("standalone='" + (standalone ? "yes" : "no") + "' ");
        out.write("?>");
    }

    @Override
    public void endDocument() throws IOException {
        while (getDepth() > 0) endTag(getNamespace(), getName());
        flush();
    }

    @Override
    public void flush() throws IOException {
        finishTag(">");
        out.flush();
    }

    private Scope current() {
        return scopes.get(getDepth());
    }

    @Override
    public int getDepth() {
        return scopes.size() - 1;
    }

    @Override
    public String getNamespace() {
        return current().namespace;
    }

    @Override
    public String getName() {
        return current().name;
    }

    @Override
    public void setPrefix(String prefix, String namespace) throws IOException {
        finishTag(">");
        String key = Objects.toString(prefix, "");
        String value = Objects.toString(namespace, "");
        if (!value.equals(inForce().get(key))) coming.bindings.put(key, value);
    }

    private Map<String, String> inForce() {
        Map<String, String> all = new LinkedHashMap<>();
        all.put("", "");
        all.put("xml", XML_NAMESPACE);
        for (Scope scope : scopes) all.putAll(scope.bindings);
        all.putAll(coming.bindings);
        return all;
    }

    @Override
    public String getPrefix(String namespace, boolean generate) {
        return prefixOf(namespace, false, generate);
    }

    private String prefixOf(String namespace, boolean mayBeDefault, boolean generate) {
        Map<String, String> all = inForce();
        for (String prefix : all.keySet()) {
            if (all.get(prefix).equals(namespace) && (mayBeDefault || !prefix.isEmpty())) return prefix;
        }
        if (!generate) return null;
        String prefix = "";
        while (!namespace.isEmpty() && all.containsKey(prefix)) prefix = "n" + prefixesMade++;
        (isInTag ? current() : coming).bindings.put(prefix, namespace);
        return prefix;
    }

    private static String qualify(String prefix, String name) {
        return prefix.isEmpty() ? name : prefix + ":" + name;
    }

    @Override
    public XmlSerializer startTag(String namespace, String name) throws IOException {
        finishTag(">");
        if (current().indents) startLine(getDepth());
        coming.namespace = namespace;
        coming.name = name;
        coming.tag = namespace == null ? name : qualify(prefixOf(namespace, true, true), name);
        coming.indents = current().indents;
        scopes.add(coming);
        coming = new Scope();
        out.write("<" + current().tag);
        isInTag = true;
        return this;
    }

    @Override
    public XmlSerializer attribute(String namespace, String name, String value) throws IOException {
        if (!isInTag) throw new IllegalStateException("illegal position for attribute");
        writeAttribute(TextUtils.isEmpty(namespace) ? name : qualify(prefixOf(namespace, false, true), name), value);
        return this;
    }

    private void writeAttribute(String name, String value) throws IOException {
        char quote = value.indexOf('"') < 0 ? '"' : '\'';
        out.write(" " + name + "=" + quote + escape(value, quote) + quote);
    }

    private void finishTag(String end) throws IOException {
        if (!isInTag) return;
        isInTag = false;
        for (Map.Entry<String, String> binding : current().bindings.entrySet()) {
            writeAttribute(binding.getKey().isEmpty() ? "xmlns" : "xmlns:" + binding.getKey(), binding.getValue());
        }
        out.write(end);
    }

    @Override
    public XmlSerializer endTag(String namespace, String name) throws IOException {
        if (getDepth() == 0 || !Objects.equals(namespace, getNamespace()) || !getName().equals(name)) {
            throw new IllegalArgumentException("</{" + namespace + "}" + name + "> does not match start");
        }
        if (isInTag) {
            finishTag(" />");
        } else {
            if (current().indents) startLine(getDepth() - 1);
            out.write("</" + current().tag + ">");
        }
        scopes.remove(getDepth());
        return this;
    }

    private void startLine(int depth) throws IOException {
        out.write("\r\n" + "  ".repeat(depth));
    }

    @Override
    public XmlSerializer text(String text) throws IOException {
        current().indents = false;
        write(escape(text, '\0'));
        return this;
    }

    @Override
    public XmlSerializer text(char[] text, int start, int length) throws IOException {
        return text(new String(text, start, length));
    }

    @Override
    public void ignorableWhitespace(String text) throws IOException {
        text(text);
    }

    @Override
    public void cdsect(String text) throws IOException {
        write("<![CDATA[" + text.replace("]]>", "]]]]><![CDATA[>") + "]]>");
    }

    @Override
    public void entityRef(String name) throws IOException {
        write("&" + name + ";");
    }

    @Override
    public void processingInstruction(String text) throws IOException {
        write("<?" + text + "?>");
    }

    @Override
    public void comment(String text) throws IOException {
        write("<!--" + text + "-->");
    }

    @Override
    public void docdecl(String text) throws IOException {
        write("<!DOCTYPE" + text + ">");
    }

    private void write(String markup) throws IOException {
        finishTag(">");
        out.write(markup);
    }

    /** The quote is that around an attribute's value, and zero in text. */
    private String escape(String text, char quote) {
        boolean isUnicode = encoding != null && encoding.regionMatches(true, 0, "UTF", 0, 3);
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            boolean isSpace = c == '\n' || c == '\r' || c == '\t';
            if ((c < ' ' && !isSpace) || (c >= 0xd800 && c <= 0xdfff) || c == 0xfffe || c == 0xffff) {
                throw new IllegalArgumentException(String.format("Illegal character (U+%04x)", c));
            }
            if (c == '&') {
                escaped.append("&amp;");
            } else if (c == '<') {
                escaped.append("&lt;");
            } else if (c == '>') {
                escaped.append("&gt;");
            } else if (c == quote) {
                escaped.append(c == '"' ? "&quot;" : "&apos;");
            } else if (isSpace ? quote != 0 : c > 0xffff || (c > '~' && !isUnicode)) {
                escaped.append("&#").append(c).append(';');
            } else {
                escaped.append((char) c);
            }
        }
        return escaped.toString();
    }
}
