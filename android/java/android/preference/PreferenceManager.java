package android.preference;

import android.content.Context;
import android.content.SharedPreferences;
import android.content.res.TypedArray;
import android.content.res.XmlResourceParser;
import android.view.InflateException;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** The default preferences. The screens that edit them are absent. */
public class PreferenceManager {

    public static final String KEY_HAS_SET_DEFAULT_VALUES = "_has_set_default_values";
    public static final String METADATA_KEY_PREFERENCES = "android.preference";

    /** What a preference of each of the framework's kinds stores. */
    private enum Kind {
        FLAG,
        TEXT,
        TEXTS,
        NOTHING
    }

    private static final int[] ATTRIBUTES = {
        android.R.attr.key,
        android.R.attr.persistent,
        android.R.attr.defaultValue
    };
    private static final int KEY = 0;
    private static final int PERSISTENT = 1;
    private static final int DEFAULT_VALUE = 2;

    private PreferenceManager() {}

    public static String getDefaultSharedPreferencesName(Context context) {
        return context.getPackageName() + "_preferences";
    }

    public static SharedPreferences getDefaultSharedPreferences(Context context) {
        return context.getSharedPreferences(getDefaultSharedPreferencesName(context), Context.MODE_PRIVATE);
    }

    public static void setDefaultValues(Context context, int xml, boolean readsAgain) {
        setDefaultValues(context, getDefaultSharedPreferencesName(context), Context.MODE_PRIVATE, xml, readsAgain);
    }

    /** It reads the XML, and makes no preference. So an app's class stores only what its superclass here would. */
    public static void setDefaultValues(Context context, String name, int mode, int xml, boolean readsAgain) {
        SharedPreferences marks = context.getSharedPreferences(KEY_HAS_SET_DEFAULT_VALUES, Context.MODE_PRIVATE);
        if (!readsAgain && marks.getBoolean(KEY_HAS_SET_DEFAULT_VALUES, false)) return;
        SharedPreferences preferences = context.getSharedPreferences(name, mode);
        SharedPreferences.Editor editor = preferences.edit();
        try (XmlResourceParser parser = context.getResources().getXml(xml)) {
            while (parser.next() != XmlPullParser.END_DOCUMENT) {
                if (parser.getEventType() != XmlPullParser.START_TAG) continue;
                TypedArray attributes = context.getResources().obtainAttributes(parser, ATTRIBUTES);
                String key = attributes.getString(KEY);
                boolean hasDefault =
                    key != null && attributes.getBoolean(PERSISTENT, true) && attributes.hasValue(DEFAULT_VALUE);
                if (hasDefault && !preferences.contains(key)) putDefault(
                    editor,
                    key,
                    kindOf(context, parser.getName()),
                    attributes
                );
                attributes.recycle();
            }
        } catch (XmlPullParserException | IOException | ClassNotFoundException e) {
            throw new InflateException(e);
        }
        editor.apply();
        marks.edit().putBoolean(KEY_HAS_SET_DEFAULT_VALUES, true).apply();
    }

    private static Kind kindOf(Context context, String tag) throws ClassNotFoundException {
        Class<?> type = context.getClassLoader().loadClass(tag.contains(".") ? tag : "android.preference." + tag);
        if (TwoStatePreference.class.isAssignableFrom(type)) return Kind.FLAG;
        if (MultiSelectListPreference.class.isAssignableFrom(type)) return Kind.TEXTS;
        boolean isText = Stream.of(EditTextPreference.class, ListPreference.class, RingtonePreference.class).anyMatch(
            base -> base.isAssignableFrom(type)
        );
        return isText ? Kind.TEXT : Kind.NOTHING;
    }

    private static void putDefault(SharedPreferences.Editor editor, String key, Kind kind, TypedArray attributes) {
        switch (kind) {
            case FLAG -> editor.putBoolean(key, attributes.getBoolean(DEFAULT_VALUE, false));
            case TEXT -> editor.putString(key, attributes.getString(DEFAULT_VALUE));
            case TEXTS -> editor.putStringSet(
                key,
                Stream.of(attributes.getTextArray(DEFAULT_VALUE)).map(String::valueOf).collect(Collectors.toSet())
            );
            case NOTHING -> {
            }
        }
    }
}
