package jdk.internal.dextab;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * JSON as maps, lists, strings, booleans and numerals. Strings keep lone surrogates, which decoders' arguments
 * often have.
 */
final class Json {

    /** A number as it was written, since only the type that it is meant for says how to read it. */
    record Numeral(String text) {}

    private final String text;
    private final boolean tagsMaps;
    private int at;

    private Json(String text, boolean tagsMaps) {
        this.text = text;
        this.tagsMaps = tagsMaps;
    }

    static Object parse(String text) {
        return new Json(text, false).whole();
    }

    /** Parses what a person wrote. Each object is wrapped as {"map": ...}, so that Arguments takes no key for a tag. */
    static Object parseTaggingMaps(String text) {
        return new Json(text, true).whole();
    }

    private Object whole() {
        Object value = value();
        if (peek() >= 0) throw bad();
        return value;
    }

    private IllegalArgumentException bad() {
        return new IllegalArgumentException("bad JSON at character " + (at + 1) + " of " + text);
    }

    private int peek() {
        while (at < text.length() && text.charAt(at) <= ' ') at++;
        return at < text.length() ? text.charAt(at) : -1;
    }

    private boolean take(char c) {
        boolean found = peek() == c;
        if (found) at++;
        return found;
    }

    private Object value() {
        if (take('"')) return string();
        if (take('[')) {
            List<Object> list = new ArrayList<>();
            while (!take(']')) {
                if (!list.isEmpty() && !take(',')) throw bad();
                list.add(value());
            }
            return list;
        }
        if (take('{')) {
            Map<String, Object> map = new LinkedHashMap<>();
            while (!take('}')) {
                if ((!map.isEmpty() && !take(',')) || !(value() instanceof String name) || !take(':')) throw bad();
                map.put(name, value());
            }
            return tagsMaps ? Map.of("map", map) : map;
        }
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && ",:]}".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        if (word.isEmpty() || "-0123456789".indexOf(word.charAt(0)) < 0) throw bad();
        return new Numeral(word);
    }

    private char next() {
        if (at == text.length()) throw bad();
        return text.charAt(at++);
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        for (char c; (c = next()) != '"'; out.append(c)) {
            if (c != '\\') continue;
            int escape = "\"\\/'btnfru".indexOf(next());
            if (escape < 0) throw bad();
            c = "\"\\/'\b\t\n\f\r\0".charAt(escape);
            if (c == 0) c = (char) HexFormat.fromHexDigits(new String(new char[] { next(), next(), next(), next() }));
        }
        return out.toString();
    }

    static String print(Object value) {
        return print(new StringBuilder(), value).toString();
    }

    private static StringBuilder print(StringBuilder out, Object value) {
        String separator = "";
        if (value instanceof Map<?, ?> map) {
            out.append('{');
            for (var member : map.entrySet()) {
                print(print(out.append(separator), member.getKey()).append(':'), member.getValue());
                separator = ",";
            }
            return out.append('}');
        }
        if (value instanceof List<?> list) {
            out.append('[');
            for (Object item : list) {
                print(out.append(separator), item);
                separator = ",";
            }
            return out.append(']');
        }
        if (!(value instanceof String string)) {
            return out.append(value instanceof Numeral numeral ? numeral.text : value);
        }
        out.append('"');
        for (char c : string.toCharArray()) {
            if (c < ' ' || Character.isSurrogate(c)) {
                out.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return out.append('"');
    }
}
