package android.content;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.TextUtils;
import android.util.ArrayMap;
import android.util.Log;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

public final class ContentValues implements Parcelable {

    public static final String TAG = "ContentValues";
    public static final Creator<ContentValues> CREATOR = new SimpleCreator<>(ContentValues::new, ContentValues[]::new);

    private final ArrayMap<String, Object> values = new ArrayMap<>();

    public ContentValues() {}

    public ContentValues(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("The capacity is negative");
    }

    public ContentValues(ContentValues other) {
        putAll(other);
    }

    private ContentValues(Parcel in) {
        in.readMap(values, null);
    }

    void putObject(String key, Object value) {
        values.put(key, value);
    }

    public void put(String key, String value) {
        values.put(key, value);
    }

    public void put(String key, Byte value) {
        values.put(key, value);
    }

    public void put(String key, Short value) {
        values.put(key, value);
    }

    public void put(String key, Integer value) {
        values.put(key, value);
    }

    public void put(String key, Long value) {
        values.put(key, value);
    }

    public void put(String key, Float value) {
        values.put(key, value);
    }

    public void put(String key, Double value) {
        values.put(key, value);
    }

    public void put(String key, Boolean value) {
        values.put(key, value);
    }

    public void put(String key, byte[] value) {
        values.put(key, value);
    }

    public void putNull(String key) {
        values.put(key, null);
    }

    public void putAll(ContentValues other) {
        values.putAll(other.values);
    }

    public int size() {
        return values.size();
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public void remove(String key) {
        values.remove(key);
    }

    public void clear() {
        values.clear();
    }

    public boolean containsKey(String key) {
        return values.containsKey(key);
    }

    public Set<String> keySet() {
        return values.keySet();
    }

    public Set<Map.Entry<String, Object>> valueSet() {
        return values.entrySet();
    }

    public Object get(String key) {
        return values.get(key);
    }

    public String getAsString(String key) {
        return Objects.toString(get(key), null);
    }

    public byte[] getAsByteArray(String key) {
        return get(key) instanceof byte[] bytes ? bytes : null;
    }

    private <T> T getAsNumber(String key, Function<Number, T> convert, Function<String, T> parse) {
        Object value = get(key);
        if (value instanceof Number number) return convert.apply(number);
        try {
            return value instanceof String text ? parse.apply(text) : null;
        } catch (NumberFormatException e) {
            Log.e(TAG, "Cannot parse a number from " + value + " at key " + key);
            return null;
        }
    }

    public Byte getAsByte(String key) {
        return getAsNumber(key, Number::byteValue, Byte::valueOf);
    }

    public Short getAsShort(String key) {
        return getAsNumber(key, Number::shortValue, Short::valueOf);
    }

    public Integer getAsInteger(String key) {
        return getAsNumber(key, Number::intValue, Integer::valueOf);
    }

    public Long getAsLong(String key) {
        return getAsNumber(key, Number::longValue, Long::valueOf);
    }

    public Float getAsFloat(String key) {
        return getAsNumber(key, Number::floatValue, Float::valueOf);
    }

    public Double getAsDouble(String key) {
        return getAsNumber(key, Number::doubleValue, Double::valueOf);
    }

    public Boolean getAsBoolean(String key) {
        if (get(key) instanceof Boolean flag) return flag;
        return getAsNumber(
            key,
            number -> number.intValue() != 0,
            text -> text.equals("1") || Boolean.parseBoolean(text)
        );
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ContentValues that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return TextUtils.join(" ", valueSet());
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeMap(values);
    }
}
