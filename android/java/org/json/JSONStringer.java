package org.json;

import java.util.ArrayDeque;
import java.util.HexFormat;

public class JSONStringer {

    private static final class Level {

        final char closer;
        boolean empty = true,
            afterName;

        Level(char closer) {
            this.closer = closer;
        }
    }

    private final StringBuilder out = new StringBuilder();
    private final ArrayDeque<Level> levels = new ArrayDeque<>();
    /** Null for text on one line. */
    private final String indent;

    public JSONStringer() {
        indent = null;
    }

    JSONStringer(int spaces) {
        indent = " ".repeat(spaces);
    }

    /** Returns null for what has no JSON form. */
    static String compact(Object value) {
        try {
            return new JSONStringer().write(value).toString();
        } catch (JSONException e) {
            return null;
        }
    }

    public JSONStringer array() throws JSONException {
        return open('[', ']');
    }

    public JSONStringer object() throws JSONException {
        return open('{', '}');
    }

    public JSONStringer endArray() throws JSONException {
        return close(']');
    }

    public JSONStringer endObject() throws JSONException {
        return close('}');
    }

    public JSONStringer value(boolean value) throws JSONException {
        return value((Object) value);
    }

    public JSONStringer value(double value) throws JSONException {
        return value((Object) value);
    }

    public JSONStringer value(long value) throws JSONException {
        return value((Object) value);
    }

    public JSONStringer value(Object value) throws JSONException {
        nest(!levels.isEmpty());
        return write(value);
    }

    public JSONStringer key(String name) throws JSONException {
        if (name == null) throw new JSONException("Names must be non-null");
        Level level = levels.peek();
        nest(level != null && level.closer == '}' && !level.afterName);
        startItem(level);
        quote(out, name).append(indent == null ? ":" : ": ");
        level.afterName = true;
        return this;
    }

    JSONStringer write(Object value) throws JSONException {
        if (value instanceof JSONArray array) {
            array();
            for (Object item : array.values) write(item);
            return endArray();
        }
        if (value instanceof JSONObject object) {
            object();
            for (var member : object.members.entrySet()) key(member.getKey()).write(member.getValue());
            return endObject();
        }
        startValue();
        if (value instanceof Number number) {
            out.append(JSONObject.numberToString(number));
        } else if (value instanceof Boolean || JSONObject.NULL.equals(value)) {
            out.append(value);
        } else {
            quote(out, value.toString());
        }
        return this;
    }

    private JSONStringer open(char opener, char closer) throws JSONException {
        if (levels.isEmpty() && !out.isEmpty()) throw new JSONException("Nesting problem: multiple top-level roots");
        startValue();
        out.append(opener);
        levels.push(new Level(closer));
        return this;
    }

    private JSONStringer close(char closer) throws JSONException {
        nest(!levels.isEmpty() && levels.peek().closer == closer && !levels.peek().afterName);
        if (!levels.pop().empty) startLine();
        out.append(closer);
        return this;
    }

    private void startValue() throws JSONException {
        Level level = levels.peek();
        if (level == null) return;
        if (level.closer == ']') {
            startItem(level);
        } else {
            nest(level.afterName);
            level.afterName = false;
        }
    }

    private void startItem(Level level) {
        if (!level.empty) out.append(',');
        level.empty = false;
        startLine();
    }

    private void startLine() {
        if (indent != null) out.append('\n').append(indent.repeat(levels.size()));
    }

    private static void nest(boolean allowed) throws JSONException {
        if (!allowed) throw new JSONException("Nesting problem");
    }

    static StringBuilder quote(StringBuilder out, String text) {
        out.append('"');
        for (char c : text.toCharArray()) {
            int escape = "\"\\/\t\b\n\r\f".indexOf(c);
            if (escape >= 0) {
                out.append('\\').append("\"\\/tbnrf".charAt(escape));
            } else if (c < ' ') {
                out.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                out.append(c);
            }
        }
        return out.append('"');
    }

    @Override
    public String toString() {
        return out.isEmpty() ? null : out.toString();
    }
}
