package android.view;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;

/** The names of a class's int constants that share a prefix. The build adds those that its source leaves out. */
final class ConstantNames {

    private ConstantNames() {}

    private static Map<String, Integer> all(Class<?> owner, String prefix) {
        Map<String, Integer> values = new HashMap<>();
        try {
            for (Field field : owner.getFields()) {
                if (field.getName().startsWith(prefix)) values.put(field.getName(), field.getInt(null));
            }
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
        return values;
    }

    static String nameOf(Class<?> owner, String prefix, int value) {
        for (Map.Entry<String, Integer> entry : all(owner, prefix).entrySet()) {
            if (entry.getValue() == value) return entry.getKey();
        }
        return Integer.toString(value);
    }

    /** It takes a number, or a name with or without the prefix. */
    static int valueOf(Class<?> owner, String prefix, String name, int fallback) {
        if (name.matches("[0-9]{1,9}")) return Integer.parseInt(name);
        return all(owner, prefix).getOrDefault(name.startsWith(prefix) ? name : prefix + name, fallback);
    }
}
