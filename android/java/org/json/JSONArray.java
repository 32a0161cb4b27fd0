package org.json;

import static org.json.Coercion.*;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;

public class JSONArray {

    final List<Object> values = new ArrayList<>();

    public JSONArray() {}

    @SuppressWarnings("rawtypes")
    public JSONArray(Collection from) {
        if (from == null) return;
        for (Object value : from) values.add(JSONObject.wrap(value));
    }

    public JSONArray(JSONTokener from) throws JSONException {
        Object value = from.nextValue();
        values.addAll(need(as(JSONArray.class, value), null, value, "JSONArray").values);
    }

    public JSONArray(String json) throws JSONException {
        this(new JSONTokener(json));
    }

    public JSONArray(Object array) throws JSONException {
        if (!array.getClass().isArray()) throw new JSONException("Not a primitive array: " + array.getClass());
        for (int i = 0; i < Array.getLength(array); i++) values.add(JSONObject.wrap(Array.get(array, i)));
    }

    public int length() {
        return values.size();
    }

    public boolean isNull(int index) {
        return JSONObject.NULL.equals(opt(index));
    }

    public Object remove(int index) {
        return holds(index) ? values.remove(index) : null;
    }

    private boolean holds(int index) {
        return index >= 0 && index < values.size();
    }

    public JSONArray put(boolean value) {
        return put((Object) value);
    }

    public JSONArray put(double value) throws JSONException {
        return put(finite((Object) value));
    }

    public JSONArray put(int value) {
        return put((Object) value);
    }

    public JSONArray put(long value) {
        return put((Object) value);
    }

    public JSONArray put(Object value) {
        values.add(value);
        return this;
    }

    public JSONArray put(int index, boolean value) throws JSONException {
        return put(index, (Object) value);
    }

    public JSONArray put(int index, double value) throws JSONException {
        return put(index, (Object) value);
    }

    public JSONArray put(int index, int value) throws JSONException {
        return put(index, (Object) value);
    }

    public JSONArray put(int index, long value) throws JSONException {
        return put(index, (Object) value);
    }

    public JSONArray put(int index, Object value) throws JSONException {
        finite(value);
        while (values.size() <= index) values.add(null);
        values.set(index, value);
        return this;
    }

    public Object opt(int index) {
        return holds(index) ? values.get(index) : null;
    }

    public boolean optBoolean(int index) {
        return optBoolean(index, false);
    }

    public boolean optBoolean(int index, boolean fallback) {
        return or(toBoolean(opt(index)), fallback);
    }

    public double optDouble(int index) {
        return optDouble(index, Double.NaN);
    }

    public double optDouble(int index, double fallback) {
        return or(toNumber(opt(index)), fallback).doubleValue();
    }

    public int optInt(int index) {
        return optInt(index, 0);
    }

    public int optInt(int index, int fallback) {
        return or(toNumber(opt(index)), fallback).intValue();
    }

    public long optLong(int index) {
        return optLong(index, 0);
    }

    public long optLong(int index, long fallback) {
        return or(toNumber(opt(index)), fallback).longValue();
    }

    public String optString(int index) {
        return optString(index, "");
    }

    public String optString(int index, String fallback) {
        return or(toText(opt(index)), fallback);
    }

    public JSONArray optJSONArray(int index) {
        return as(JSONArray.class, opt(index));
    }

    public JSONObject optJSONObject(int index) {
        return as(JSONObject.class, opt(index));
    }

    public Object get(int index) throws JSONException {
        if (!holds(index)) throw new JSONException("Index " + index + " out of range [0.." + values.size() + ")");
        if (opt(index) == null) throw new JSONException("Value at " + index + " is null.");
        return opt(index);
    }

    public boolean getBoolean(int index) throws JSONException {
        return need(toBoolean(opt(index)), index, get(index), "boolean");
    }

    public double getDouble(int index) throws JSONException {
        return need(toNumber(opt(index)), index, get(index), "double").doubleValue();
    }

    public int getInt(int index) throws JSONException {
        return need(toNumber(opt(index)), index, get(index), "int").intValue();
    }

    public long getLong(int index) throws JSONException {
        return need(toNumber(opt(index)), index, get(index), "long").longValue();
    }

    public String getString(int index) throws JSONException {
        return get(index).toString();
    }

    public JSONArray getJSONArray(int index) throws JSONException {
        return need(optJSONArray(index), index, get(index), "JSONArray");
    }

    public JSONObject getJSONObject(int index) throws JSONException {
        return need(optJSONObject(index), index, get(index), "JSONObject");
    }

    public JSONObject toJSONObject(JSONArray names) throws JSONException {
        int length = Math.min(names.length(), values.size());
        if (length == 0) return null;
        JSONObject object = new JSONObject();
        for (int i = 0; i < length; i++) object.put(toText(names.opt(i)), opt(i));
        return object;
    }

    public String join(String separator) throws JSONException {
        StringJoiner text = new StringJoiner(separator);
        for (Object value : values) text.add(new JSONStringer().write(value).toString());
        return text.toString();
    }

    @Override
    public String toString() {
        return JSONStringer.compact(this);
    }

    public String toString(int indent) throws JSONException {
        return new JSONStringer(indent).write(this).toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof JSONArray array && array.values.equals(values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }
}
