package jdk.internal.dextab;

import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Turns Java's values into what a user is given. */
final class Results {

    /** Deeper arrays and collections are given as objects, as are those that hold themselves. */
    private static final int MAX_DEPTH = 16;
    /** How many elements the collections of one result may give. A lazy one can be endless. */
    private static final int MAX_ELEMENTS = 100_000;

    /** The objects that the user may pass back, by number. */
    private static final List<Object> held = new ArrayList<>();
    private static final Map<Object, Integer> numbers = new IdentityHashMap<>();

    private Results() {}

    static synchronized Object held(String number) {
        int index = Integer.parseInt(number);
        if (index < 0 || index >= held.size()) throw new IllegalArgumentException("there is no object " + number);
        return held.get(index);
    }

    static synchronized Integer hold(Object value) {
        if (numbers.putIfAbsent(value, held.size()) == null) held.add(value);
        return numbers.get(value);
    }

    /** Describing an object runs its toString method, and the iterator of a collection. */
    static Object encode(Object value, boolean describe) {
        return new Encoder(describe).encode(value);
    }

    private static final class Encoder {

        private final boolean describes;
        /** The arrays and collections whose contents are being encoded. */
        private final Map<Object, Object> around = new IdentityHashMap<>();
        private int room = MAX_ELEMENTS;

        Encoder(boolean describes) {
            this.describes = describes;
        }

        Object encode(Object value) {
            if (value == null || value instanceof String || value instanceof Boolean) return value;
            if (value instanceof byte[] bytes) return Map.of("bytes", Base64.getEncoder().encodeToString(bytes));
            String primitive = Arguments.primitiveOf(value.getClass());
            if (primitive != null) {
                String text = value instanceof Character c ? Integer.toString(c) : value.toString();
                return Map.of("primitive", primitive, "text", text);
            }
            if (around.size() == MAX_DEPTH || around.containsKey(value)) return reference(value);
            around.put(value, value);
            try {
                return value.getClass().isArray() ? elementsOf(value) : withContents(value);
            } finally {
                around.remove(value);
            }
        }

        private List<Object> elementsOf(Object array) {
            List<Object> items = new ArrayList<>();
            for (int i = 0; i < Array.getLength(array); i++) items.add(encode(Array.get(array, i)));
            return items;
        }

        private Map<String, Object> reference(Object value) {
            return Map.of(
                "ref",
                hold(value),
                "class",
                value.getClass().getName(),
                "text",
                describes ? text(value) : ""
            );
        }

        /** A collection that fails, or is too large, is given as any other object is. */
        private Map<String, Object> withContents(Object value) {
            Map<String, Object> plain = reference(value);
            Map<String, Object> whole = new HashMap<>(plain);
            try {
                if (describes && value instanceof Collection<?> collection) whole.put("items", itemsOf(collection));
                else if (describes && value instanceof Map<?, ?> map) whole.put("entries", entriesOf(map));
            } catch (RuntimeException | StackOverflowError e) {
                return plain;
            }
            return whole;
        }

        private void takeRoom() {
            if (room == 0) throw new IllegalStateException("too many elements");
            room--;
        }

        private List<Object> itemsOf(Collection<?> collection) {
            List<Object> items = new ArrayList<>();
            for (Object item : collection) {
                takeRoom();
                items.add(encode(item));
            }
            return items;
        }

        /** Gives keys and values in turn. An array that is a key stays an object, since its identity is what counts. */
        private List<Object> entriesOf(Map<?, ?> map) {
            List<Object> entries = new ArrayList<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                takeRoom();
                Object key = entry.getKey();
                entries.add(key != null && key.getClass().isArray() ? reference(key) : encode(key));
                entries.add(encode(entry.getValue()));
            }
            return entries;
        }
    }

    /** Writes a value on one line, so that its type shows: text in quotes, and bytes as text or in hex. */
    static String literal(Object value) {
        if (value instanceof String text) return quoted(text, '"');
        if (value instanceof Character c) return quoted(c.toString(), '\'');
        if (value instanceof char[] chars) return "char[] " + quoted(new String(chars), '"');
        if (value instanceof byte[] bytes) {
            boolean isText = bytes.length > 0;
            for (byte b : bytes) isText &= (b >= ' ' && b <= '~') || b == '\n' || b == '\r' || b == '\t';
            if (!isText) return "hex:" + HexFormat.of().formatHex(bytes);
            return "utf8:" + quoted(new String(bytes, StandardCharsets.US_ASCII), '"');
        }
        return escaped(String.valueOf(text(value)), "");
    }

    private static String quoted(String text, char mark) {
        return mark + escaped(text, "\\" + mark) + mark;
    }

    /** Escapes some marks, and what cannot be seen. */
    private static String escaped(String text, String marks) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            int type = Character.getType(c);
            boolean isUnseen = type == Character.CONTROL || type == Character.SURROGATE || type == Character.FORMAT;
            int known = "\t\n\r".indexOf(c);
            if (known >= 0) {
                out.append('\\').append("tnr".charAt(known));
            } else if (marks.indexOf(c) >= 0) {
                out.append('\\').appendCodePoint(c);
            } else if (isUnseen && c <= Character.MAX_VALUE) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                out.appendCodePoint(c);
            }
        }
        return out.toString();
    }

    /** Does as String.valueOf, but shows what an array holds. */
    static String text(Object value) {
        if (value instanceof char[] chars) return new String(chars);
        String inBrackets = Arrays.deepToString(new Object[] { value });
        return inBrackets.substring(1, inBrackets.length() - 1);
    }
}
