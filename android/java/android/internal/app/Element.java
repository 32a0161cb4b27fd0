package android.internal.app;

import android.util.TypedValue;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/** An element of a manifest, in the JSON of android/install/describe.go. Attributes go by their resource IDs. */
record Element(JSONObject json) {
    /** Returns the objects of an array, which may be absent. */
    static List<JSONObject> objects(JSONObject parent, String name) {
        List<JSONObject> objects = new ArrayList<>();
        JSONArray array = parent.optJSONArray(name);
        for (int i = 0; array != null && i < array.length(); i++) objects.add(array.optJSONObject(i));
        return objects;
    }

    static List<String> strings(JSONObject parent, String name) {
        List<String> strings = new ArrayList<>();
        JSONArray array = parent.optJSONArray(name);
        for (int i = 0; array != null && i < array.length(); i++) strings.add(array.optString(i));
        return strings;
    }

    /** Returns null for an empty string, as Android does for what a manifest leaves out. */
    static String string(JSONObject parent, String name) {
        String text = parent.optString(name);
        return text.isEmpty() ? null : text;
    }

    /** Returns a resource's value as a String, Boolean, Float or Integer, or null if it has none. */
    static Object valueOf(JSONObject item) {
        int data = (int) item.optLong("Data");
        return switch (item.optInt("Type")) {
            case TypedValue.TYPE_NULL -> null;
            case TypedValue.TYPE_STRING -> item.optJSONObject("Text").optString("String");
            case TypedValue.TYPE_INT_BOOLEAN -> Boolean.valueOf(data != 0);
            case TypedValue.TYPE_FLOAT -> Float.valueOf(Float.intBitsToFloat(data));
            default -> Integer.valueOf(data);
        };
    }

    List<Element> children(String tag) {
        List<Element> children = new ArrayList<>();
        for (JSONObject child : objects(json, "Children")) {
            if (child.optString("Tag").equals(tag)) children.add(new Element(child));
        }
        return children;
    }

    private JSONObject attribute(int id) {
        return json.optJSONObject("Attributes").optJSONObject(Integer.toString(id));
    }

    Object value(int id) {
        JSONObject attribute = attribute(id);
        return attribute == null ? null : valueOf(attribute.optJSONObject("Value"));
    }

    /** Returns the resource that an attribute refers to, or 0. */
    int resource(int id) {
        JSONObject attribute = attribute(id);
        return attribute == null ? 0 : (int) attribute.optLong("Resource");
    }

    String text(int id, String otherwise) {
        Object value = value(id);
        return value == null ? otherwise : value.toString();
    }

    int number(int id, int otherwise) {
        return value(id) instanceof Integer number ? number : otherwise;
    }

    boolean isSet(int id, boolean otherwise) {
        return value(id) instanceof Boolean isSet ? isSet : otherwise;
    }

    /** Returns a flag if an attribute is true, and else 0. */
    int flag(int id, int flag) {
        return isSet(id, false) ? flag : 0;
    }
}
