package org.json;

import java.util.HexFormat;
import java.util.Objects;

/** Reads JSON as leniently as Android does: comments, single or no quotes, hex and octal, "=" and ";". */
public class JSONTokener {

    private static final int END = -1;

    private final String in;
    private int position;

    public JSONTokener(String text) {
        in = text != null && text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    public Object nextValue() throws JSONException {
        int c = nextSign();
        if (c == END) throw syntaxError("End of input");
        if (c == '{') return readObject();
        if (c == '[') return readArray();
        if (c == '"' || c == '\'') return nextString((char) c);
        position--;
        String word = until("{}[]/\\:,=;# \t\f");
        if (word.isEmpty()) throw syntaxError("Expected literal value");
        return literal(word);
    }

    private static Object literal(String word) {
        if (word.equalsIgnoreCase("null")) return JSONObject.NULL;
        Object flag = Coercion.toBoolean(word);
        if (flag != null) return flag;
        try {
            boolean hex = word.regionMatches(true, 0, "0x", 0, 2);
            long whole = hex
                ? Long.parseLong(word.substring(2), 16)
                : Long.parseLong(word, word.startsWith("0") ? 8 : 10);
            return whole == (int) whole ? (Object) (int) whole : (Object) whole;
        } catch (NumberFormatException notWhole) {
            return Coercion.<Object>or(Coercion.toNumber(word), word);
        }
    }

    private JSONObject readObject() throws JSONException {
        JSONObject object = new JSONObject();
        int c = nextSign();
        if (c != '}' && c != END) position--;
        while (c != '}') {
            Object key = nextValue();
            if (!(key instanceof String name)) {
                throw syntaxError("Names must be strings, but " + key + " is of type " + key.getClass().getName());
            }
            c = nextSign();
            if (c != ':' && c != '=') throw syntaxError("Expected ':' after " + name);
            if (in.startsWith(">", position)) position++;
            object.put(name, nextValue());
            c = nextSign();
            if (c != '}' && c != ',' && c != ';') throw syntaxError("Unterminated object");
        }
        return object;
    }

    private JSONArray readArray() throws JSONException {
        JSONArray array = new JSONArray();
        while (true) {
            int c = nextSign();
            if (c == ']' || c == ',' || c == ';') {
                if (c != ']' || array.length() > 0) array.put(null); // an element that was left out
            } else if (c != END) {
                position--;
                array.put(nextValue());
                c = nextSign();
            }
            if (c == ']') return array;
            if (c != ',' && c != ';') throw syntaxError("Unterminated array");
        }
    }

    /** Returns the next character that is neither white space nor in a comment. */
    private int nextSign() throws JSONException {
        while (more()) {
            if (in.startsWith("/*", position)) {
                int end = in.indexOf("*/", (position += 2));
                if (end < 0) throw syntaxError("Unterminated comment");
                position = end + 2;
            } else if (in.startsWith("//", position) || in.charAt(position) == '#') {
                until("");
            } else if (" \t\r\n".indexOf(in.charAt(position++)) < 0) {
                return in.charAt(position - 1);
            }
        }
        return END;
    }

    /** Reads up to one of the given characters, or to the end of the line. */
    private String until(String stops) {
        int start = position;
        for (stops += "\r\n"; more() && stops.indexOf(in.charAt(position)) < 0; ) position++;
        return in.substring(start, position);
    }

    public String nextString(char quote) throws JSONException {
        StringBuilder text = new StringBuilder();
        while (more()) {
            char c = next();
            if (c == quote) return text.toString();
            text.append(c == '\\' ? readEscape() : c);
        }
        throw syntaxError("Unterminated string");
    }

    private char readEscape() throws JSONException {
        if (!more()) throw syntaxError("Unterminated escape sequence");
        char c = next();
        if (c != 'u') return "tbnrf".indexOf(c) < 0 ? c : "\t\b\n\r\f".charAt("tbnrf".indexOf(c));
        if (in.length() - position < 4) throw syntaxError("Unterminated escape sequence");
        String digits = next(4);
        try {
            return (char) Integer.parseInt(digits, 16);
        } catch (NumberFormatException e) {
            throw syntaxError("Invalid escape sequence: " + digits);
        }
    }

    public boolean more() {
        return position < in.length();
    }

    public char next() {
        return more() ? in.charAt(position++) : 0;
    }

    public char nextClean() throws JSONException {
        return (char) Math.max(nextSign(), 0);
    }

    public String nextTo(String stops) {
        return until(Objects.requireNonNull(stops, "excluded == null")).trim();
    }

    public String nextTo(char stop) {
        return nextTo(String.valueOf(stop));
    }

    public void back() {
        position = Math.max(position - 1, 0);
    }

    public JSONException syntaxError(String message) {
        return new JSONException(message + this);
    }

    public static int dehexchar(char c) {
        return HexFormat.isHexDigit(c) ? HexFormat.fromHexDigit(c) : -1;
    }

    public char next(char expected) throws JSONException {
        char c = next();
        if (c != expected) throw syntaxError("Expected " + expected + " but was " + c);
        return c;
    }

    public String next(int length) throws JSONException {
        if (length > in.length() - position) throw syntaxError(length + " is out of bounds");
        return in.substring(position, (position += length));
    }

    public void skipPast(String text) {
        int index = in.indexOf(text, position);
        position = index < 0 ? in.length() : index + text.length();
    }

    public char skipTo(char c) {
        int index = in.indexOf(c, position);
        if (index < 0) return 0;
        position = index;
        return c;
    }

    @Override
    public String toString() {
        return " at character " + position + " of " + in;
    }
}
