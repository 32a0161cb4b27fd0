package android.util;

import android.internal.Lookahead;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;

public final class JsonReader implements Closeable {

    private static final int END = -1;
    private static final String ENDS_WORD = "{}[]:, \t\f\r\n/\\;#=";
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][-+]?[0-9]+)?");

    private final Reader source;
    private final Lookahead in;
    /** The innermost comes first. It is empty once the reader is closed. */
    private final ArrayDeque<JsonPlace> places = new ArrayDeque<>(List.of(JsonPlace.BEFORE_DOCUMENT));
    private boolean isLenient;
    /** The token that has been looked at but not taken, or null; and its text. */
    private JsonToken token;
    private String text;

    public JsonReader(Reader in) {
        source = Objects.requireNonNull(in, "in == null");
        this.in = new Lookahead(in);
    }

    public void setLenient(boolean lenient) {
        isLenient = lenient;
    }

    public boolean isLenient() {
        return isLenient;
    }

    public void beginArray() throws IOException {
        take(JsonToken.BEGIN_ARRAY);
    }

    public void endArray() throws IOException {
        take(JsonToken.END_ARRAY);
    }

    public void beginObject() throws IOException {
        take(JsonToken.BEGIN_OBJECT);
    }

    public void endObject() throws IOException {
        take(JsonToken.END_OBJECT);
    }

    public boolean hasNext() throws IOException {
        return peek() != JsonToken.END_ARRAY && token != JsonToken.END_OBJECT;
    }

    public String nextName() throws IOException {
        return take(JsonToken.NAME);
    }

    public String nextString() throws IOException {
        return convert("a string", value -> value);
    }

    public boolean nextBoolean() throws IOException {
        return Boolean.parseBoolean(take(JsonToken.BOOLEAN));
    }

    public void nextNull() throws IOException {
        take(JsonToken.NULL);
    }

    public double nextDouble() throws IOException {
        return convert("a double", Double::valueOf);
    }

    public long nextLong() throws IOException {
        return convert("a long", JsonReader::parseWhole);
    }

    public int nextInt() throws IOException {
        return convert("an int", value -> {
            long whole = parseWhole(value);
            if (whole != (int) whole) throw new NumberFormatException(value);
            return (int) whole;
        });
    }

    private static long parseWhole(String value) {
        try {
            return Long.parseLong(value);
        } catch (NumberFormatException e) {
            double real = Double.parseDouble(value);
            if (real != (long) real) throw e;
            return (long) real;
        }
    }

    public void skipValue() throws IOException {
        if (!hasNext() || token == JsonToken.END_DOCUMENT) throw new IllegalStateException("No element left to skip");
        int depth = 0;
        do {
            switch (peek()) {
                case BEGIN_ARRAY, BEGIN_OBJECT -> depth++;
                case END_ARRAY, END_OBJECT -> depth--;
                default -> {
                }
            }
            token = null;
        } while (depth > 0);
    }

    @Override
    public void close() throws IOException {
        token = null;
        places.clear();
        source.close();
    }

    @Override
    public String toString() {
        return "JsonReader near " + in.place();
    }

    private String take(JsonToken wanted) throws IOException {
        if (peek() != wanted) throw new IllegalStateException("Expected " + wanted + " but was " + token);
        token = null;
        return text;
    }

    /** Takes a string or number, unless it cannot be converted. */
    private <T> T convert(String wanted, Function<String, T> parse) throws IOException {
        if (peek() != JsonToken.STRING && token != JsonToken.NUMBER) {
            throw new IllegalStateException("Expected " + wanted + " but was " + token);
        }
        T value = parse.apply(text);
        token = null;
        return value;
    }

    public JsonToken peek() throws IOException {
        if (places.isEmpty()) throw new IllegalStateException("JsonReader is closed");
        if (token == null) {
            JsonPlace place = places.peek();
            token = switch (place) {
                case BEFORE_DOCUMENT -> readFirst();
                case AFTER_DOCUMENT -> readAfterDocument();
                case ARRAY_START, AFTER_ELEMENT -> readElement(place == JsonPlace.ARRAY_START);
                case OBJECT_START, AFTER_MEMBER -> readName(place == JsonPlace.OBJECT_START);
                case AFTER_NAME -> readMemberValue();
            };
        }
        return token;
    }

    private void moveTo(JsonPlace place) {
        places.pop();
        places.push(place);
    }

    private JsonToken readFirst() throws IOException {
        moveTo(JsonPlace.AFTER_DOCUMENT);
        JsonToken first = readValue();
        if (isLenient || first == JsonToken.BEGIN_ARRAY || first == JsonToken.BEGIN_OBJECT) return first;
        throw new IOException("Expected JSON document to start with '[' or '{' but was " + first);
    }

    private JsonToken readAfterDocument() throws IOException {
        if (skipSpace() == END) return JsonToken.END_DOCUMENT;
        if (!isLenient) throw malformed("Expected EOF");
        return readValue();
    }

    private JsonToken readElement(boolean isFirst) throws IOException {
        if (accept(']')) {
            places.pop();
            return JsonToken.END_ARRAY;
        }
        if (!isFirst) takeSeparator("Unterminated array");
        moveTo(JsonPlace.AFTER_ELEMENT);
        if (",;]".indexOf(nextSign()) < 0) return readValue();
        requireLenient();
        return JsonToken.NULL;
    }

    private JsonToken readName(boolean isFirst) throws IOException {
        if (accept('}')) {
            places.pop();
            return JsonToken.END_OBJECT;
        }
        if (!isFirst) takeSeparator("Unterminated object");
        if (nextSign() != '"') requireLenient();
        text = in.peek() == '"' || in.peek() == '\'' ? readString() : readWord("Expected name");
        moveTo(JsonPlace.AFTER_NAME);
        return JsonToken.NAME;
    }

    private JsonToken readMemberValue() throws IOException {
        if (accept('=')) {
            requireLenient();
            in.accept(">");
        } else if (!accept(':')) {
            throw malformed("Expected ':'");
        }
        moveTo(JsonPlace.AFTER_MEMBER);
        return readValue();
    }

    private void takeSeparator(String complaint) throws IOException {
        if (accept(';')) {
            requireLenient();
        } else if (!accept(',')) {
            throw malformed(complaint);
        }
    }

    private JsonToken readValue() throws IOException {
        if (accept('[')) {
            places.push(JsonPlace.ARRAY_START);
            return JsonToken.BEGIN_ARRAY;
        }
        if (accept('{')) {
            places.push(JsonPlace.OBJECT_START);
            return JsonToken.BEGIN_OBJECT;
        }
        if (in.peek() == '\'') requireLenient();
        if (in.peek() == '"' || in.peek() == '\'') {
            text = readString();
            return JsonToken.STRING;
        }
        text = readWord("Expected literal value");
        if (text.equalsIgnoreCase("null")) return JsonToken.NULL;
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) return JsonToken.BOOLEAN;
        if (NUMBER.matcher(text).matches()) return JsonToken.NUMBER;
        requireLenient();
        return JsonToken.STRING;
    }

    private String readWord(String complaint) throws IOException {
        StringBuilder word = new StringBuilder();
        while (in.peek() != END && ENDS_WORD.indexOf(in.peek()) < 0) word.append((char) in.read());
        if (word.length() == 0) throw malformed(complaint);
        return word.toString();
    }

    private String readString() throws IOException {
        int quote = in.read();
        StringBuilder string = new StringBuilder();
        for (char c = readInString(); c != quote; c = readInString()) string.append(c == '\\' ? readEscape() : c);
        return string.toString();
    }

    private char readInString() throws IOException {
        if (in.peek() == END) throw malformed("Unterminated string");
        return (char) in.read();
    }

    private char readEscape() throws IOException {
        char c = readInString();
        if (c == 'u') {
            char[] digits = { readInString(), readInString(), readInString(), readInString() };
            return (char) Integer.parseInt(new String(digits), 16);
        }
        int named = "tbnrf".indexOf(c);
        return named < 0 ? c : "\t\b\n\r\f".charAt(named);
    }

    private boolean accept(char sign) throws IOException {
        boolean found = nextSign() == sign;
        if (found) in.read();
        return found;
    }

    private int nextSign() throws IOException {
        int c = skipSpace();
        if (c == END) throw new EOFException("End of input");
        return c;
    }

    /** Skips white space and comments, and returns the character after them. */
    private int skipSpace() throws IOException {
        while (true) {
            int c = in.peek();
            if (c == ' ' || c == '\t' || c == '\n' || c == '\r') {
                in.read();
            } else if (c == '#' || in.accept("//")) {
                requireLenient();
                while (in.peek() != END && in.peek() != '\n' && in.peek() != '\r') in.read();
            } else if (in.accept("/*")) {
                requireLenient();
                while (!in.accept("*/")) {
                    if (in.read() == END) throw malformed("Unterminated comment");
                }
            } else {
                return c;
            }
        }
    }

    private void requireLenient() throws IOException {
        if (!isLenient) throw malformed("Use JsonReader.setLenient(true) to accept malformed JSON");
    }

    private MalformedJsonException malformed(String complaint) {
        return new MalformedJsonException(complaint + " at " + in.place());
    }
}
