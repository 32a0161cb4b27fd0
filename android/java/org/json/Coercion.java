package org.json;

/** How Android's org.json reads a value as another type. Each method returns null where it cannot. */
final class Coercion {

    private Coercion() {}

    static Boolean toBoolean(Object value) {
        if (
            value instanceof String text && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))
        ) return Boolean.valueOf(text);
        return as(Boolean.class, value);
    }

    static Number toNumber(Object value) {
        try {
            return value instanceof String text ? Double.valueOf(text) : as(Number.class, value);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    static String toText(Object value) {
        return value == null ? null : value.toString();
    }

    static <T> T as(Class<T> type, Object value) {
        return type.isInstance(value) ? type.cast(value) : null;
    }

    static <T> T or(T converted, T fallback) {
        return converted != null ? converted : fallback;
    }

    /** Returns a converted value, or says why there is none. The key is null for a whole document. */
    static <T> T need(T converted, Object key, Object value, String type) throws JSONException {
        if (converted != null) return converted;
        String place = key == null ? "" : " at " + key;
        if (value == null) throw new JSONException("Value" + place + " is null.");
        throw new JSONException(
            "Value " + value + place + " of type " + value.getClass().getName() + " cannot be converted to " + type
        );
    }

    static <T> T finite(T value) throws JSONException {
        if (value instanceof Number number && !Double.isFinite(number.doubleValue())) {
            throw new JSONException("Forbidden numeric value: " + number.doubleValue());
        }
        return value;
    }
}
