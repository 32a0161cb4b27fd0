package android.content.res;

import static android.util.TypedValue.*;

import android.R;
import android.graphics.drawable.Drawable;
import android.internal.Absent;
import android.internal.app.Screen;
import android.internal.res.Tables;
import android.os.Bundle;
import android.os.LocaleList;
import android.util.AttributeSet;
import android.util.DisplayMetrics;
import android.util.Log;
import android.util.LruCache;
import android.util.TypedValue;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Objects;
import org.xmlpull.v1.XmlPullParserException;

/** The resources of an app and of the platform, as they are in one configuration. */
public class Resources {

    public static final int ID_NULL = 0;

    private static final int KEPT_DOCUMENTS = 64;
    private static final int KEPT_COLORS = 512;
    private static Resources system;

    private final AssetManager assets;
    private final DisplayMetrics metrics = new DisplayMetrics();
    private final Configuration configuration = new Configuration();
    private final LruCache<Source, CompiledXml.Document> documents = new LruCache<>(KEPT_DOCUMENTS);
    private final LruCache<Source, ColorStateList> colors = new LruCache<>(KEPT_COLORS);

    /** What {@link Device#view} gave, and the archives that it was given. */
    private int[] view;
    private int[] viewedCookies;

    /** A file, by the string that names it, as a theme sees it. */
    private record Source(int cookie, int string, Styles theme) {}

    public static class NotFoundException extends RuntimeException {

        public NotFoundException() {}

        public NotFoundException(String name) {
            super(name);
        }

        public NotFoundException(String name, Exception cause) {
            super(name, cause);
        }
    }

    public Resources(AssetManager assets, DisplayMetrics metrics, Configuration configuration) {
        this.assets = Objects.requireNonNull(assets);
        this.metrics.setToDefaults();
        this.configuration.setToDefaults();
        configure(configuration, metrics);
    }

    /** Returns the platform's resources, with the device's configuration. The framework keeps that up to date. */
    public static synchronized Resources getSystem() {
        if (system == null) system = new Resources(new AssetManager(), Screen.metrics(), Screen.configuration());
        return system;
    }

    public final AssetManager getAssets() {
        return assets;
    }

    /** It is absent. It is declared so that the framework can name it. */
    public Drawable getDrawable(int id, Theme theme) throws NotFoundException {
        throw Absent.method(
            Resources.class,
            "getDrawable",
            "(ILandroid/content/res/Resources$Theme;)Landroid/graphics/drawable/Drawable;"
        );
    }

    public DisplayMetrics getDisplayMetrics() {
        return metrics;
    }

    public Configuration getConfiguration() {
        return configuration;
    }

    public void updateConfiguration(Configuration changed, DisplayMetrics changedMetrics) {
        configure(changed, changedMetrics);
    }

    private synchronized void configure(Configuration changed, DisplayMetrics changedMetrics) {
        if (changedMetrics != null) metrics.setTo(changedMetrics);
        if (changed != null) configuration.updateFrom(changed);
        if (configuration.getLocales().isEmpty()) configuration.setLocales(LocaleList.getDefault());
        if (configuration.getLocales().size() > 1) putTranslatedLocaleFirst();
        if (configuration.densityDpi != Configuration.DENSITY_DPI_UNDEFINED) {
            metrics.densityDpi = configuration.densityDpi;
            metrics.density = (float) metrics.densityDpi / DisplayMetrics.DENSITY_DEFAULT;
        }
        metrics.scaledDensity = metrics.density * (configuration.fontScale == 0 ? 1 : configuration.fontScale);
        viewedCookies = null;
        view();
    }

    private void putTranslatedLocaleFirst() {
        LocaleList locales = configuration.getLocales();
        int best = Tables.chooseLocale(Device.view(assets.cookies(), configuration, metrics), locales.toLanguageTags());
        Locale[] reordered = new Locale[locales.size()];
        for (int i = 0; i < reordered.length; i++) reordered[i] = locales.get(i == 0 ? best : i <= best ? i - 1 : i);
        if (best > 0) configuration.setLocales(new LocaleList(reordered));
    }

    private synchronized int[] view() {
        if (viewedCookies != assets.cookies()) {
            viewedCookies = assets.cookies();
            view = Device.view(viewedCookies, configuration, metrics);
            colors.evictAll();
        }
        return view;
    }

    public final void flushLayoutCache() {
        documents.evictAll();
    }

    /** Ends the sharing of resources between processes, which never began here. */
    public final void finishPreloading() {}

    public int getIdentifier(String name, String defaultType, String defaultPackage) {
        if (!name.isEmpty() && Character.isDigit(name.charAt(0))) {
            try {
                return Integer.parseInt(name);
            } catch (NumberFormatException e) {
                /* It is a name after all. */
            }
        }
        return Tables.identifier(view(), name, Objects.toString(defaultType, ""), Objects.toString(defaultPackage, ""));
    }

    private String[] nameOf(int id) {
        String[] name = Tables.name(view(), id);
        if (name == null) throw new NotFoundException("Unable to find resource ID #0x" + Integer.toHexString(id));
        return name;
    }

    public String getResourceName(int id) {
        String[] name = nameOf(id);
        return name[0] + ":" + name[1] + "/" + name[2];
    }

    public String getResourcePackageName(int id) {
        return nameOf(id)[0];
    }

    public String getResourceTypeName(int id) {
        return nameOf(id)[1];
    }

    public String getResourceEntryName(int id) {
        return nameOf(id)[2];
    }

    /** Returns a resource's ID, with its name if it has one. */
    final String describe(int id) {
        String number = "#0x" + Integer.toHexString(id);
        return Tables.name(view(), id) == null ? number : number + " (" + getResourceName(id) + ")";
    }

    private NotFoundException notFound(String kind, int id) {
        return new NotFoundException(kind + " ID " + describe(id));
    }

    private NotFoundException mismatch(int id, TypedValue value) {
        return new NotFoundException(
            "Resource ID " + describe(id) + " type #0x" + Integer.toHexString(value.type) + " is not valid"
        );
    }

    /** Throws if a value is one of Android's resources that our platform lacks. Such a value looks like a reference. */
    final void requireWritten(TypedValue value) {
        if (value.type == TYPE_REFERENCE) Tables.requireWritten(view(), value.data);
    }

    public void getValue(int id, TypedValue out, boolean resolveRefs) {
        load("Resource", id, 0, resolveRefs, out);
    }

    public void getValueForDensity(int id, int density, TypedValue out, boolean resolveRefs) {
        load("Resource", id, density, resolveRefs, out);
    }

    public void getValue(String name, TypedValue out, boolean resolveRefs) {
        int id = getIdentifier(name, "string", null);
        if (id == 0) throw new NotFoundException("String resource name " + name);
        getValue(id, out, resolveRefs);
    }

    private TypedValue load(String kind, int id, int density, boolean resolveRefs, TypedValue out) {
        int[] words = Tables.value(Device.withDensity(view(), density), id, resolveRefs);
        if (words == null) throw notFound(kind, id);
        requireWritten(Values.unpack(words, 0, null, out));
        return out;
    }

    private TypedValue load(int id) {
        return load("Resource", id, 0, true, new TypedValue());
    }

    private TypedValue load(int id, int type) {
        TypedValue value = load(id);
        if (value.type != type) throw mismatch(id, value);
        return value;
    }

    private int loadInteger(int id) {
        TypedValue value = load(id);
        if (!Values.isInteger(value.type)) throw mismatch(id, value);
        return value.data;
    }

    public int getInteger(int id) {
        return loadInteger(id);
    }

    public boolean getBoolean(int id) {
        return loadInteger(id) != 0;
    }

    public float getFloat(int id) {
        return load(id, TYPE_FLOAT).getFloat();
    }

    public float getFraction(int id, int base, int parentBase) {
        return load(id, TYPE_FRACTION).getFraction(base, parentBase);
    }

    public float getDimension(int id) {
        return load(id, TYPE_DIMENSION).getDimension(metrics);
    }

    public int getDimensionPixelOffset(int id) {
        return complexToDimensionPixelOffset(load(id, TYPE_DIMENSION).data, metrics);
    }

    public int getDimensionPixelSize(int id) {
        return complexToDimensionPixelSize(load(id, TYPE_DIMENSION).data, metrics);
    }

    public CharSequence getText(int id) {
        CharSequence text = load("String resource", id, 0, true, new TypedValue()).coerceToString();
        if (text == null) throw notFound("String resource", id);
        return text;
    }

    public CharSequence getText(int id, CharSequence defaultText) {
        CharSequence text = Tables.value(view(), id, true) == null ? null : load(id).coerceToString();
        return text == null ? defaultText : text;
    }

    public String getString(int id) {
        return getText(id).toString();
    }

    public String getString(int id, Object... arguments) {
        return format(getString(id), arguments);
    }

    private String format(String pattern, Object[] arguments) {
        return String.format(configuration.getLocales().get(0), pattern, arguments);
    }

    public CharSequence getQuantityText(int id, int quantity) {
        int[] words = Tables.plural(view(), id, quantity);
        if (words == null) throw new NotFoundException("Plural resource ID " + describe(id) + " quantity=" + quantity);
        return Values.unpack(words, 0).coerceToString();
    }

    public String getQuantityString(int id, int quantity) {
        return getQuantityText(id, quantity).toString();
    }

    public String getQuantityString(int id, int quantity, Object... arguments) {
        return format(getQuantityText(id, quantity).toString(), arguments);
    }

    private int[] loadArray(String kind, int id) {
        int[] words = Tables.array(view(), id);
        if (words == null) throw notFound(kind, id);
        return words;
    }

    private CharSequence[] loadTexts(String kind, int id) {
        int[] words = loadArray(kind, id);
        CharSequence[] texts = new CharSequence[words.length / Tables.WORDS];
        for (int i = 0; i < texts.length; i++) texts[i] = Values.unpack(words, i).string;
        return texts;
    }

    public TypedArray obtainTypedArray(int id) {
        return new TypedArray(this, null, null, loadArray("Array resource", id));
    }

    public CharSequence[] getTextArray(int id) {
        return loadTexts("Text array resource", id);
    }

    public String[] getStringArray(int id) {
        CharSequence[] texts = loadTexts("String array resource", id);
        String[] strings = new String[texts.length];
        for (int i = 0; i < texts.length; i++) strings[i] = Objects.toString(texts[i], null);
        return strings;
    }

    public int[] getIntArray(int id) {
        int[] words = loadArray("Int array resource", id);
        int[] numbers = new int[words.length / Tables.WORDS];
        for (int i = 0; i < numbers.length; i++) {
            if (Values.isInteger(words[i * Tables.WORDS + Tables.TYPE])) numbers[i] = words[
                i * Tables.WORDS + Tables.DATA
            ];
        }
        return numbers;
    }

    public int getColor(int id) {
        return getColor(id, null);
    }

    public int getColor(int id, Theme theme) {
        TypedValue value = load(id);
        return Values.isInteger(value.type) ? value.data : loadColors(value, theme).getDefaultColor();
    }

    public ColorStateList getColorStateList(int id) {
        return getColorStateList(id, null);
    }

    public ColorStateList getColorStateList(int id, Theme theme) {
        return loadColors(load(id), theme);
    }

    final ColorStateList loadColors(TypedValue value, Theme theme) {
        if (value.isColorType()) return ColorStateList.valueOf(value.data);
        requireWritten(value);
        if (value.type != TYPE_STRING) throw mismatch(value.resourceId, value);
        Source source = new Source(value.assetCookie, value.data, theme == null ? null : theme.styles);
        ColorStateList list = colors.get(source);
        if (list != null) return list;
        try {
            list = ColorStateList.createFromXml(this, parse(value), theme);
        } catch (IOException | XmlPullParserException e) {
            throw unreadable(value, e);
        }
        colors.put(source, list);
        return list;
    }

    private NotFoundException unreadable(TypedValue file, Exception cause) {
        return new NotFoundException("File " + file.string + " from resource ID " + describe(file.resourceId), cause);
    }

    public XmlResourceParser getXml(int id) {
        return loadXml(id);
    }

    public XmlResourceParser getLayout(int id) {
        return loadXml(id);
    }

    public XmlResourceParser getAnimation(int id) {
        return loadXml(id);
    }

    private XmlResourceParser loadXml(int id) {
        TypedValue file = load(id, TYPE_STRING);
        try {
            return parse(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private CompiledXml parse(TypedValue file) throws IOException {
        Source source = new Source(file.assetCookie, file.data, null);
        CompiledXml.Document document = documents.get(source);
        if (document == null) {
            document = assets.parse(view(), file.assetCookie, file.string.toString());
            documents.put(source, document);
        }
        return new CompiledXml(document, file.resourceId);
    }

    public static int getAttributeSetSourceResId(AttributeSet set) {
        return set instanceof CompiledXml parser ? parser.resourceId : ID_NULL;
    }

    public InputStream openRawResource(int id) {
        return openRawResource(id, new TypedValue());
    }

    public InputStream openRawResource(int id, TypedValue value) {
        load("Resource", id, 0, true, value);
        if (value.type != TYPE_STRING) throw mismatch(id, value);
        try {
            return assets.openNonAsset(value.assetCookie, value.string.toString());
        } catch (IOException e) {
            throw unreadable(value, e);
        }
    }

    public AssetFileDescriptor openRawResourceFd(int id) {
        TypedValue file = load(id, TYPE_STRING);
        try {
            return assets.openNonAssetFd(file.assetCookie, file.string.toString());
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    public TypedArray obtainAttributes(AttributeSet set, int[] attributes) {
        return styled(null, set, attributes, 0, 0);
    }

    private TypedArray styled(Theme theme, AttributeSet set, int[] attributes, int defaultAttribute, int defaultStyle) {
        CompiledXml parser = (CompiledXml) set;
        int[] element = CompiledXml.element(parser, theme != null);
        int[] styles = (theme == null ? Styles.NONE : theme.styles).words;
        return new TypedArray(
            this,
            theme,
            parser,
            Tables.styled(view(), styles, element, defaultAttribute, defaultStyle, attributes)
        );
    }

    public void parseBundleExtras(XmlResourceParser parser, Bundle out) throws XmlPullParserException, IOException {
        int depth = parser.getDepth();
        while (Children.next(parser, depth)) {
            if (parser.getName().equals("extra")) parseBundleExtra("extra", parser, out);
        }
    }

    public void parseBundleExtra(String tag, AttributeSet set, Bundle out) throws XmlPullParserException {
        TypedArray extra = obtainAttributes(set, new int[] { R.attr.name, R.attr.value });
        String name = extra.getString(0);
        int type = extra.getType(1);
        if (name != null && type == TYPE_STRING) out.putCharSequence(name, extra.getText(1));
        else if (name != null && type == TYPE_INT_BOOLEAN) out.putBoolean(name, extra.getBoolean(1, false));
        else if (name != null && Values.isInteger(type)) out.putInt(name, extra.getInt(1, 0));
        else if (name != null && type == TYPE_FLOAT) out.putFloat(name, extra.getFloat(1, 0));
        else {
            String needs = " needs an android:name, and an android:value that is text, a boolean or a number";
            throw new XmlPullParserException(set.getPositionDescription() + ": <" + tag + ">" + needs);
        }
    }

    public final Theme newTheme() {
        return new Theme();
    }

    /** The values that some styles give to attributes. They follow the configuration of its Resources. */
    public final class Theme {

        private volatile Styles styles = Styles.NONE;

        private Theme() {}

        public Resources getResources() {
            return Resources.this;
        }

        public void setTo(Theme other) {
            styles = other.styles;
        }

        public void applyStyle(int style, boolean force) {
            Styles added = styles.with(style, force);
            // A style that is unwritten fails here, and not at some later use.
            Tables.themeChanges(view(), added.words);
            styles = added;
        }

        /** Has nothing to do, since the styles are applied anew for each configuration. */
        public void rebase() {}

        public int getChangingConfigurations() {
            return Tables.themeChanges(view(), styles.words);
        }

        public TypedArray obtainStyledAttributes(int[] attributes) {
            return styled(this, null, attributes, 0, 0);
        }

        public TypedArray obtainStyledAttributes(int style, int[] attributes) {
            return styled(this, null, attributes, 0, style);
        }

        public TypedArray obtainStyledAttributes(
            AttributeSet set,
            int[] attributes,
            int defaultAttribute,
            int defaultStyle
        ) {
            return styled(this, set, attributes, defaultAttribute, defaultStyle);
        }

        public boolean resolveAttribute(int attribute, TypedValue out, boolean resolveRefs) {
            int[] words = Tables.themeValue(view(), styles.words, attribute, resolveRefs);
            if (words != null) Values.unpack(words, 0, null, out);
            return words != null;
        }

        public int getExplicitStyle(AttributeSet set) {
            int style = set == null ? ID_NULL : set.getStyleAttribute();
            if (style == ID_NULL || !getResourceTypeName(style).equals("attr")) return style;
            TypedValue named = new TypedValue();
            resolveAttribute(style, named, true);
            return named.resourceId;
        }

        public void dump(int priority, String tag, String prefix) {
            Log.println(priority, tag, prefix + this);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Theme theme && styles.equals(theme.styles);
        }

        @Override
        public int hashCode() {
            return styles.hashCode();
        }

        @Override
        public String toString() {
            StringBuilder text = new StringBuilder("Theme");
            int[] words = styles.words;
            for (int i = 0; i < words.length; i += 2) text.append(' ').append(describe(words[i]));
            return text.toString();
        }
    }
}
