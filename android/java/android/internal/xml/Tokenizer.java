package android.internal.xml;

import android.internal.Lookahead;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** Cuts XML into tokens. It knows nothing of namespaces or of which tags are open, and never reads another file. */
final class Tokenizer {

    private static final int END = -1;
    private static final Map<String, String> PREDEFINED = Map.of(
        "amp",
        "&",
        "lt",
        "<",
        "gt",
        ">",
        "quot",
        "\"",
        "apos",
        "'"
    );
    private static final Pattern ENTITY = Pattern.compile("<!ENTITY\\s+([^%\\s]+)\\s+(?:\"([^\"]*)\"|'([^']*)')");
    /** Entities that are made of entities could otherwise fill the heap from a few lines. */
    private static final int MAX_ENTITY_LENGTH = 1 << 20;

    private final PullParser owner;
    final Lookahead in;
    private final Map<String, String> entities;

    // The last token.
    String name;
    String text;
    /** Names and values, in turn. */
    final List<String> attributes = new ArrayList<>();
    boolean isEmptyElement;

    Tokenizer(PullParser owner, Reader source, Map<String, String> entities) {
        this.owner = owner;
        in = new Lookahead(source);
        this.entities = entities;
    }

    /** Returns the type of the next token, without reading it. */
    int peek() throws IOException {
        if (in.peek() == END) return XmlPullParser.END_DOCUMENT;
        if (in.peek() == '&') return XmlPullParser.ENTITY_REF;
        if (in.peek() != '<') return XmlPullParser.TEXT;
        if (in.peek(1) == '/') return XmlPullParser.END_TAG;
        if (in.peek(1) == '?') return XmlPullParser.PROCESSING_INSTRUCTION;
        if (in.peek(1) != '!') return XmlPullParser.START_TAG;
        if (in.peek(2) == '-') return XmlPullParser.COMMENT;
        return in.peek(2) == '[' ? XmlPullParser.CDSECT : XmlPullParser.DOCDECL;
    }

    int next() throws IOException, XmlPullParserException {
        int type = peek();
        name = null;
        text = null;
        switch (type) {
            case XmlPullParser.START_TAG -> readStartTag();
            case XmlPullParser.END_TAG -> {
                expect("</");
                name = readName();
                skipSpace();
                expect(">");
            }
            case XmlPullParser.TEXT -> text = readText();
            case XmlPullParser.ENTITY_REF -> {
                name = readReference();
                text = resolve(name);
            }
            case XmlPullParser.PROCESSING_INSTRUCTION -> text = readBetween("<?", "?>");
            case XmlPullParser.COMMENT -> text = readBetween("<!--", "-->");
            case XmlPullParser.CDSECT -> text = readBetween("<![CDATA[", "]]>");
            case XmlPullParser.DOCDECL -> readDoctype();
            default -> {
            }
        }
        return type;
    }

    /** Reads a character, and makes every kind of line break a line feed. */
    private char read() throws IOException, XmlPullParserException {
        int c = in.read();
        if (c == END) throw owner.error("Unexpected EOF");
        if (c != '\r') return (char) c;
        in.accept("\n");
        return '\n';
    }

    private void expect(String wanted) throws IOException, XmlPullParserException {
        if (!in.accept(wanted)) throw owner.error(in.peek() == END ? "Unexpected EOF" : "expected: '" + wanted + "'");
    }

    private void skipSpace() throws IOException {
        while (in.peek() != END && in.peek() <= ' ') in.read();
    }

    private String readBetween(String start, String end) throws IOException, XmlPullParserException {
        expect(start);
        StringBuilder content = new StringBuilder();
        while (!in.accept(end)) content.append(read());
        return content.toString();
    }

    private String readText() throws IOException, XmlPullParserException {
        StringBuilder content = new StringBuilder();
        while (in.peek() != END && in.peek() != '<' && in.peek() != '&') content.append(read());
        return content.toString();
    }

    private static boolean isInName(int c) {
        return c >= 0xb7 || c == '_' || c == ':' || c == '-' || c == '.' || (c > 0 && Character.isLetterOrDigit(c));
    }

    private String readName() throws IOException, XmlPullParserException {
        StringBuilder word = new StringBuilder();
        while (isInName(in.peek())) word.append(read());
        if (word.length() == 0) throw owner.error(in.peek() == END ? "Unexpected EOF" : "name expected");
        return word.toString();
    }

    private void readStartTag() throws IOException, XmlPullParserException {
        expect("<");
        name = readName();
        attributes.clear();
        for (skipSpace(); in.peek() != '>' && in.peek() != '/'; skipSpace()) {
            String attribute = readName();
            skipSpace();
            boolean isBare = owner.isRelaxed() && in.peek() != '=';
            attributes.add(attribute);
            attributes.add(isBare ? attribute : readValue());
        }
        isEmptyElement = in.accept("/");
        skipSpace();
        expect(">");
    }

    private String readValue() throws IOException, XmlPullParserException {
        expect("=");
        skipSpace();
        boolean isQuoted = in.peek() == '"' || in.peek() == '\'';
        if (!isQuoted && !owner.isRelaxed()) throw owner.error("attr value delimiter missing!");
        String ends = isQuoted ? String.valueOf(read()) : " \t\r\n>";
        StringBuilder value = new StringBuilder();
        while (ends.indexOf(in.peek()) < 0) {
            if (in.peek() == '&') {
                value.append(replacement(readReference()));
                continue;
            }
            char c = read();
            if (c == '<' && !owner.isRelaxed()) throw owner.error("Illegal: \"<\" inside attribute value");
            value.append(c == '\n' ? ' ' : c);
        }
        if (isQuoted) read();
        return value.toString();
    }

    /** Returns the name in a reference. A relaxed parser takes an ampersand that starts none as itself. */
    private String readReference() throws IOException, XmlPullParserException {
        final int longest = 256;
        expect("&");
        int length = in.peek() == '#' ? 1 : 0;
        while (length < longest && isInName(in.peek(length))) length++;
        if (in.peek(length) == ';') return readBetween("", ";");
        if (owner.isRelaxed()) return "amp";
        throw owner.error("unterminated entity ref");
    }

    /** Returns null for an entity that is not defined. */
    private String resolve(String entity) throws XmlPullParserException {
        if (!entity.startsWith("#")) return PREDEFINED.getOrDefault(entity, entities.get(entity));
        try {
            return Character.toString(
                entity.startsWith("#x")
                    ? Integer.parseInt(entity.substring(2), 16)
                    : Integer.parseInt(entity.substring(1))
            );
        } catch (IllegalArgumentException e) {
            throw owner.error("Invalid character reference: &" + entity);
        }
    }

    String replacement(String entity) throws XmlPullParserException {
        String value = resolve(entity);
        if (value == null && !owner.isRelaxed()) throw owner.error("unresolved: &" + entity + ";");
        return value != null ? value : "&" + entity + ";";
    }

    private void readDoctype() throws IOException, XmlPullParserException {
        if (!in.accept("<!doctype")) expect("<!DOCTYPE");
        StringBuilder content = new StringBuilder();
        StringBuilder declarations = new StringBuilder();
        for (int depth = 1; ; ) {
            if (in.startsWith("<!--")) {
                content.append("<!--").append(readBetween("<!--", "-->")).append("-->");
                continue;
            }
            String piece = String.valueOf(read());
            if (piece.equals("<")) depth++;
            if (piece.equals(">") && --depth == 0) break;
            if (piece.equals("\"") || piece.equals("'")) piece += readBetween("", piece) + piece;
            content.append(piece);
            declarations.append(piece);
        }
        text = content.toString();
        if (!owner.getFeature(XmlPullParser.FEATURE_PROCESS_DOCDECL)) return;
        for (Matcher entity = ENTITY.matcher(declarations); entity.find(); ) {
            entities.putIfAbsent(entity.group(1), expand(Objects.requireNonNullElse(entity.group(2), entity.group(3))));
        }
    }

    private String expand(String value) throws XmlPullParserException {
        StringBuilder expanded = new StringBuilder();
        Matcher reference = Pattern.compile("&([^;&]+);").matcher(value);
        while (reference.find()) {
            reference.appendReplacement(
                expanded,
                Matcher.quoteReplacement(Objects.toString(resolve(reference.group(1)), reference.group()))
            );
            if (expanded.length() > MAX_ENTITY_LENGTH) throw owner.error("An entity is too long");
        }
        return reference.appendTail(expanded).toString();
    }
}
