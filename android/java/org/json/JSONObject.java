package org.json;

import static org.json.Coercion.*;

import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Android's JSONObject, which keeps names in the order in which they were put. */
public class JSONObject {

    public static final Object NULL = new Object() {
        @Override
        public boolean equals(Object other) {
            return other == this || other == null;
        }

        @Override
        public int hashCode() {
            return 0;
        }

        @Override
        public String toString() {
            return "null";
        }
    };

    final Map<String, Object> members = new LinkedHashMap<>();

    public JSONObject() {}

    @SuppressWarnings("rawtypes")
    public JSONObject(Map from) {
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) from).entrySet()) {
            members.put(Objects.requireNonNull((String) entry.getKey(), "key == null"), wrap(entry.getValue()));
        }
    }

    public JSONObject(JSONTokener from) throws JSONException {
        Object value = from.nextValue();
        members.putAll(need(as(JSONObject.class, value), null, value, "JSONObject").members);
    }

    public JSONObject(String json) throws JSONException {
        this(new JSONTokener(json));
    }

    public JSONObject(JSONObject from, String[] names) throws JSONException {
        for (String name : names) putOpt(name, from.opt(name));
    }

    public int length() {
        return members.size();
    }

    public boolean has(String name) {
        return members.containsKey(name);
    }

    public boolean isNull(String name) {
        return NULL.equals(opt(name));
    }

    public Object remove(String name) {
        return members.remove(name);
    }

    public Iterator<String> keys() {
        return members.keySet().iterator();
    }

    public Set<String> keySet() {
        return members.keySet();
    }

    public JSONArray names() {
        return members.isEmpty() ? null : new JSONArray(members.keySet());
    }

    public JSONObject put(String name, boolean value) throws JSONException {
        return put(name, (Object) value);
    }

    public JSONObject put(String name, double value) throws JSONException {
        return put(name, (Object) value);
    }

    public JSONObject put(String name, int value) throws JSONException {
        return put(name, (Object) value);
    }

    public JSONObject put(String name, long value) throws JSONException {
        return put(name, (Object) value);
    }

    public JSONObject put(String name, Object value) throws JSONException {
        if (value == null) {
            members.remove(name);
        } else if (name == null) {
            throw new JSONException("Names must be non-null");
        } else {
            members.put(name, finite(value));
        }
        return this;
    }

    public JSONObject putOpt(String name, Object value) throws JSONException {
        return name == null || value == null ? this : put(name, value);
    }

    public JSONObject accumulate(String name, Object value) throws JSONException {
        Object old = opt(name);
        if (old == null) return put(name, value);
        return put(name, (old instanceof JSONArray array ? array : new JSONArray().put(old)).put(finite(value)));
    }

    public JSONObject append(String name, Object value) throws JSONException {
        if (!(or(opt(name), new JSONArray()) instanceof JSONArray array)) throw new JSONException(
            "Key " + name + " is not a JSONArray"
        );
        return put(name, array.put(finite(value)));
    }

    public Object opt(String name) {
        return members.get(name);
    }

    public boolean optBoolean(String name) {
        return optBoolean(name, false);
    }

    public boolean optBoolean(String name, boolean fallback) {
        return or(toBoolean(opt(name)), fallback);
    }

    public double optDouble(String name) {
        return optDouble(name, Double.NaN);
    }

    public double optDouble(String name, double fallback) {
        return or(toNumber(opt(name)), fallback).doubleValue();
    }

    public int optInt(String name) {
        return optInt(name, 0);
    }

    public int optInt(String name, int fallback) {
        return or(toNumber(opt(name)), fallback).intValue();
    }

    public long optLong(String name) {
        return optLong(name, 0);
    }

    public long optLong(String name, long fallback) {
        return or(toNumber(opt(name)), fallback).longValue();
    }

    public String optString(String name) {
        return optString(name, "");
    }

    public String optString(String name, String fallback) {
        return or(toText(opt(name)), fallback);
    }

    public JSONArray optJSONArray(String name) {
        return as(JSONArray.class, opt(name));
    }

    public JSONObject optJSONObject(String name) {
        return as(JSONObject.class, opt(name));
    }

    public Object get(String name) throws JSONException {
        if (opt(name) == null) throw new JSONException("No value for " + name);
        return opt(name);
    }

    public boolean getBoolean(String name) throws JSONException {
        return need(toBoolean(opt(name)), name, get(name), "boolean");
    }

    public double getDouble(String name) throws JSONException {
        return need(toNumber(opt(name)), name, get(name), "double").doubleValue();
    }

    public int getInt(String name) throws JSONException {
        return need(toNumber(opt(name)), name, get(name), "int").intValue();
    }

    public long getLong(String name) throws JSONException {
        return need(toNumber(opt(name)), name, get(name), "long").longValue();
    }

    public String getString(String name) throws JSONException {
        return get(name).toString();
    }

    public JSONArray getJSONArray(String name) throws JSONException {
        return need(optJSONArray(name), name, get(name), "JSONArray");
    }

    public JSONObject getJSONObject(String name) throws JSONException {
        return need(optJSONObject(name), name, get(name), "JSONObject");
    }

    public JSONArray toJSONArray(JSONArray names) throws JSONException {
        if (names == null || names.length() == 0) return null;
        JSONArray values = new JSONArray();
        for (Object name : names.values) values.put(opt(toText(name)));
        return values;
    }

    @Override
    public String toString() {
        return JSONStringer.compact(this);
    }

    public String toString(int indent) throws JSONException {
        return new JSONStringer(indent).write(this).toString();
    }

    public static String numberToString(Number number) throws JSONException {
        if (number == null) throw new JSONException("Number must be non-null");
        if (finite(number).equals(-0.0)) return "-0";
        return number.doubleValue() == number.longValue() ? Long.toString(number.longValue()) : number.toString();
    }

    public static String quote(String text) {
        return JSONStringer.quote(new StringBuilder(), or(text, "")).toString();
    }

    public static Object wrap(Object value) {
        if (NULL.equals(value)) return NULL;
        if (value instanceof JSONArray || value instanceof JSONObject) return value;
        try {
            if (value instanceof Collection<?> items) return new JSONArray(items);
            if (value instanceof Map<?, ?> map) return new JSONObject(map);
            if (value.getClass().isArray()) return new JSONArray(value);
        } catch (JSONException | RuntimeException e) {
            return null;
        }
        String type = value.getClass().getName();
        if (
            value instanceof Boolean ||
            value instanceof Character ||
            (value instanceof Number && type.startsWith("java.lang."))
        ) return value;
        return type.startsWith("java.") ? value.toString() : null;
    }
}
