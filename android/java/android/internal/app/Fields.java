package android.internal.app;

import android.os.Parcel;
import android.util.Printer;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Copies, compares and parcels the fields that a class declares, for the API's many classes of plain data. */
public final class Fields {

    private static final Map<Class<?>, List<Field>> declared = new ConcurrentHashMap<>();

    private Fields() {}

    private static List<Field> of(Class<?> type) {
        return declared.computeIfAbsent(type, Fields::find);
    }

    private static List<Field> find(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            fields.add(field);
        }
        return fields;
    }

    /** Makes a shallow copy, and returns its target. */
    public static <T> T copy(Class<T> type, T from, T to) {
        for (Field field : of(type)) set(field, to, get(field, from));
        return to;
    }

    public static <T> boolean equal(Class<T> type, T object, Object other) {
        if (!type.isInstance(other)) return false;
        for (Field field : of(type)) {
            if (!Objects.deepEquals(get(field, object), get(field, other))) return false;
        }
        return true;
    }

    public static <T> void write(Class<T> type, T object, Parcel out) {
        for (Field field : of(type)) out.writeValue(get(field, object));
    }

    public static <T> void read(Class<T> type, T object, Parcel in) {
        for (Field field : of(type)) {
            Object value = in.readValue(null);
            // A parcel forgets the type of an array's elements.
            if (value instanceof Object[] array) value = Arrays.copyOf(
                array,
                array.length,
                field.getType().asSubclass(Object[].class)
            );
            set(field, object, value);
        }
    }

    /** Prints a line for each field. */
    public static <T> void dump(Class<T> type, T object, Printer out, String prefix) {
        for (Field field : of(type)) out.println(prefix + field.getName() + "=" + get(field, object));
    }

    private static Object get(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static void set(Field field, Object object, Object value) {
        try {
            field.set(object, value);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
