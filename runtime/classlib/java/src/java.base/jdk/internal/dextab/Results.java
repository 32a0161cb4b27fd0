package jdk.internal.dextab;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Turns Java's values into what a user is given. */
final class Results {

    /** Deeper arrays, which may hold themselves, are given as objects. */
    private static final int MAX_DEPTH = 16;

    /** The objects that the user may pass back, by number. */
    private static final List<Object> held = new ArrayList<>();
    private static final Map<Object, Integer> numbers = new IdentityHashMap<>();

    private Results() {}

    static synchronized Object held(String number) {
        int index = Integer.parseInt(number);
        if (index < 0 || index >= held.size()) throw new IllegalArgumentException("there is no object " + number);
        return held.get(index);
    }

    private static synchronized Integer hold(Object value) {
        if (numbers.putIfAbsent(value, held.size()) == null) held.add(value);
        return numbers.get(value);
    }

    /** Describing an object runs its toString method. */
    static Object encode(Object value, boolean describe) {
        return encode(value, describe, 0);
    }

    private static Object encode(Object value, boolean describe, int depth) {
        if (value == null || value instanceof String || value instanceof Boolean) return value;
        if (value instanceof byte[] bytes) return Map.of("bytes", Base64.getEncoder().encodeToString(bytes));
        String primitive = Arguments.primitiveOf(value.getClass());
        if (primitive != null) {
            return Map.of(
                "primitive",
                primitive,
                "text",
                value instanceof Character c ? Integer.toString(c) : value.toString()
            );
        }
        if (value.getClass().isArray() && depth < MAX_DEPTH) {
            List<Object> items = new ArrayList<>();
            for (int i = 0; i < Array.getLength(value); i++) {
                Object item = Array.get(value, i);
                items.add(encode(item, describe, item == value ? MAX_DEPTH : depth + 1));
            }
            return items;
        }
        return Map.of("ref", hold(value), "class", value.getClass().getName(), "text", describe ? text(value) : "");
    }

    /** Does as String.valueOf, but shows what an array holds. */
    static String text(Object value) {
        if (value instanceof char[] chars) return new String(chars);
        String inBrackets = Arrays.deepToString(new Object[] { value });
        return inBrackets.substring(1, inBrackets.length() - 1);
    }
}
