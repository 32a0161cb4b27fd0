package android.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;

public final class JsonWriter implements Closeable {

    private final Writer out;
    /** The innermost comes first. */
    private final ArrayDeque<JsonPlace> places = new ArrayDeque<>(List.of(JsonPlace.BEFORE_DOCUMENT));
    private String indent = "";
    private boolean isLenient;

    public JsonWriter(Writer out) {
        this.out = Objects.requireNonNull(out, "out == null");
    }

    public void setIndent(String indent) {
        this.indent = Objects.requireNonNull(indent);
    }

    public void setLenient(boolean lenient) {
        isLenient = lenient;
    }

    public boolean isLenient() {
        return isLenient;
    }

    public JsonWriter beginArray() throws IOException {
        return begin(JsonPlace.ARRAY_START, '[');
    }

    public JsonWriter endArray() throws IOException {
        return end(JsonPlace.ARRAY_START, JsonPlace.AFTER_ELEMENT, ']');
    }

    public JsonWriter beginObject() throws IOException {
        return begin(JsonPlace.OBJECT_START, '{');
    }

    public JsonWriter endObject() throws IOException {
        return end(JsonPlace.OBJECT_START, JsonPlace.AFTER_MEMBER, '}');
    }

    public JsonWriter name(String name) throws IOException {
        Objects.requireNonNull(name, "name == null");
        if (places.peek() == JsonPlace.AFTER_MEMBER) {
            out.write(',');
        } else if (places.peek() != JsonPlace.OBJECT_START) {
            throw misplaced();
        }
        moveTo(JsonPlace.AFTER_NAME);
        startLine();
        out.write(quote(name));
        return this;
    }

    public JsonWriter value(String value) throws IOException {
        return literal(value == null ? "null" : quote(value));
    }

    public JsonWriter nullValue() throws IOException {
        return literal("null");
    }

    public JsonWriter value(boolean value) throws IOException {
        return literal(Boolean.toString(value));
    }

    public JsonWriter value(long value) throws IOException {
        return literal(Long.toString(value));
    }

    public JsonWriter value(double value) throws IOException {
        return value(Double.valueOf(value));
    }

    public JsonWriter value(Number value) throws IOException {
        String text = String.valueOf(value);
        if (!isLenient && (text.equals("NaN") || text.endsWith("Infinity"))) {
            throw new IllegalArgumentException("Numeric values must be finite, but was " + value);
        }
        return literal(text);
    }

    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
        if (places.peek() != JsonPlace.AFTER_DOCUMENT) throw new IOException("Incomplete document");
    }

    private JsonWriter begin(JsonPlace place, char bracket) throws IOException {
        startValue();
        places.push(place);
        out.write(bracket);
        return this;
    }

    private JsonWriter end(JsonPlace empty, JsonPlace filled, char bracket) throws IOException {
        if (places.peek() != empty && places.peek() != filled) throw misplaced();
        if (places.pop() == filled) startLine();
        out.write(bracket);
        return this;
    }

    private JsonWriter literal(String text) throws IOException {
        if (places.peek() == JsonPlace.BEFORE_DOCUMENT && !isLenient) {
            throw new IllegalStateException("JSON must start with an array or an object.");
        }
        startValue();
        out.write(text);
        return this;
    }

    private void startValue() throws IOException {
        switch (places.peek()) {
            case BEFORE_DOCUMENT -> moveTo(JsonPlace.AFTER_DOCUMENT);
            case AFTER_DOCUMENT -> throw new IllegalStateException("JSON must have only one top-level value.");
            case ARRAY_START, AFTER_ELEMENT -> {
                if (places.peek() == JsonPlace.AFTER_ELEMENT) out.write(',');
                moveTo(JsonPlace.AFTER_ELEMENT);
                startLine();
            }
            case AFTER_NAME -> {
                out.write(indent.isEmpty() ? ":" : ": ");
                moveTo(JsonPlace.AFTER_MEMBER);
            }
            default -> throw misplaced();
        }
    }

    private void moveTo(JsonPlace place) {
        places.pop();
        places.push(place);
    }

    private IllegalStateException misplaced() {
        return new IllegalStateException("Nesting problem: " + places);
    }

    private void startLine() throws IOException {
        if (!indent.isEmpty()) out.write("\n" + indent.repeat(places.size() - 1));
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            int named = "\"\\\t\b\n\r\f".indexOf(c);
            if (named >= 0) {
                quoted.append('\\').append("\"\\tbnrf".charAt(named));
            } else if (c < ' ' || c == 0x2028 || c == 0x2029) {
                quoted.append(String.format("\\u%04x", (int) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
