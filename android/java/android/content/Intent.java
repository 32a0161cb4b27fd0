package android.content;

import android.content.pm.ActivityInfo;
import android.content.pm.PackageManager;
import android.content.pm.ResolveInfo;
import android.content.res.Resources;
import android.graphics.Rect;
import android.internal.SimpleCreator;
import android.net.Uri;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import android.util.ArraySet;
import android.util.AttributeSet;
import java.io.IOException;
import java.io.Serializable;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** Of the actions and extras, only those that the framework uses are declared here. The API's table has the rest. */
public class Intent implements Parcelable, Cloneable {

    public static final String ACTION_BATTERY_CHANGED = "android.intent.action.BATTERY_CHANGED";
    public static final String ACTION_CALL = "android.intent.action.CALL";
    public static final String ACTION_CHOOSER = "android.intent.action.CHOOSER";
    public static final String ACTION_CONFIGURATION_CHANGED = "android.intent.action.CONFIGURATION_CHANGED";
    public static final String ACTION_CREATE_DOCUMENT = "android.intent.action.CREATE_DOCUMENT";
    public static final String ACTION_DELETE = "android.intent.action.DELETE";
    public static final String ACTION_DIAL = "android.intent.action.DIAL";
    public static final String ACTION_EDIT = "android.intent.action.EDIT";
    public static final String ACTION_GET_CONTENT = "android.intent.action.GET_CONTENT";
    public static final String ACTION_INSERT = "android.intent.action.INSERT";
    public static final String ACTION_LOCALE_CHANGED = "android.intent.action.LOCALE_CHANGED";
    public static final String ACTION_MAIN = "android.intent.action.MAIN";
    public static final String ACTION_OPEN_DOCUMENT = "android.intent.action.OPEN_DOCUMENT";
    public static final String ACTION_PICK = "android.intent.action.PICK";
    public static final String ACTION_PROCESS_TEXT = "android.intent.action.PROCESS_TEXT";
    public static final String ACTION_SEARCH = "android.intent.action.SEARCH";
    public static final String ACTION_SEND = "android.intent.action.SEND";
    public static final String ACTION_SENDTO = "android.intent.action.SENDTO";
    public static final String ACTION_SEND_MULTIPLE = "android.intent.action.SEND_MULTIPLE";
    public static final String ACTION_TIMEZONE_CHANGED = "android.intent.action.TIMEZONE_CHANGED";
    public static final String ACTION_TIME_CHANGED = "android.intent.action.TIME_SET";
    public static final String ACTION_TIME_TICK = "android.intent.action.TIME_TICK";
    public static final String ACTION_VIEW = "android.intent.action.VIEW";
    public static final String ACTION_WEB_SEARCH = "android.intent.action.WEB_SEARCH";
    public static final String CATEGORY_ALTERNATIVE = "android.intent.category.ALTERNATIVE";
    public static final String CATEGORY_BROWSABLE = "android.intent.category.BROWSABLE";
    public static final String CATEGORY_DEFAULT = "android.intent.category.DEFAULT";
    public static final String CATEGORY_HOME = "android.intent.category.HOME";
    public static final String CATEGORY_INFO = "android.intent.category.INFO";
    public static final String CATEGORY_LAUNCHER = "android.intent.category.LAUNCHER";
    public static final String CATEGORY_LEANBACK_LAUNCHER = "android.intent.category.LEANBACK_LAUNCHER";
    public static final String CATEGORY_OPENABLE = "android.intent.category.OPENABLE";
    public static final String EXTRA_ALARM_COUNT = "android.intent.extra.ALARM_COUNT";
    public static final String EXTRA_CHOSEN_COMPONENT_INTENT_SENDER =
        "android.intent.extra.CHOSEN_COMPONENT_INTENT_SENDER";
    public static final String EXTRA_EMAIL = "android.intent.extra.EMAIL";
    public static final String EXTRA_HTML_TEXT = "android.intent.extra.HTML_TEXT";
    public static final String EXTRA_INTENT = "android.intent.extra.INTENT";
    public static final String EXTRA_REFERRER = "android.intent.extra.REFERRER";
    public static final String EXTRA_REFERRER_NAME = "android.intent.extra.REFERRER_NAME";
    public static final String EXTRA_STREAM = "android.intent.extra.STREAM";
    public static final String EXTRA_SUBJECT = "android.intent.extra.SUBJECT";
    public static final String EXTRA_TEXT = "android.intent.extra.TEXT";
    public static final String EXTRA_TITLE = "android.intent.extra.TITLE";
    public static final int FILL_IN_ACTION = 1;
    public static final int FLAG_GRANT_READ_URI_PERMISSION = 0x1;
    public static final int URI_INTENT_SCHEME = 1;
    public static final int FILL_IN_DATA = 2;
    public static final int FLAG_GRANT_WRITE_URI_PERMISSION = 0x2;
    public static final int URI_ANDROID_APP_SCHEME = 2;
    public static final int FILL_IN_CATEGORIES = 4;
    public static final int FLAG_FROM_BACKGROUND = 0x4;
    public static final int URI_ALLOW_UNSAFE = 4;
    public static final int FILL_IN_COMPONENT = 8;
    public static final int FLAG_DEBUG_LOG_RESOLUTION = 0x8;
    public static final int FILL_IN_PACKAGE = 16;
    public static final int FLAG_EXCLUDE_STOPPED_PACKAGES = 0x10;
    public static final int FILL_IN_SOURCE_BOUNDS = 32;
    public static final int FLAG_INCLUDE_STOPPED_PACKAGES = 0x20;
    public static final int FILL_IN_SELECTOR = 64;
    public static final int FLAG_GRANT_PERSISTABLE_URI_PERMISSION = 0x40;
    public static final int FILL_IN_CLIP_DATA = 128;
    public static final int FLAG_GRANT_PREFIX_URI_PERMISSION = 0x80;
    public static final int FILL_IN_IDENTIFIER = 0x100;
    public static final int FLAG_DIRECT_BOOT_AUTO = 0x100;
    public static final int FLAG_ACTIVITY_REQUIRE_DEFAULT = 0x200;
    public static final int FLAG_ACTIVITY_REQUIRE_NON_BROWSER = 0x400;
    public static final int FLAG_ACTIVITY_MATCH_EXTERNAL = 0x800;
    public static final int FLAG_ACTIVITY_LAUNCH_ADJACENT = 0x1000;
    public static final int FLAG_ACTIVITY_RETAIN_IN_RECENTS = 0x2000;
    public static final int FLAG_ACTIVITY_TASK_ON_HOME = 0x4000;
    public static final int FLAG_ACTIVITY_CLEAR_TASK = 0x8000;
    public static final int FLAG_ACTIVITY_NO_ANIMATION = 0x10000;
    public static final int FLAG_ACTIVITY_REORDER_TO_FRONT = 0x20000;
    public static final int FLAG_ACTIVITY_NO_USER_ACTION = 0x40000;
    public static final int FLAG_ACTIVITY_CLEAR_WHEN_TASK_RESET = 0x80000;
    public static final int FLAG_ACTIVITY_NEW_DOCUMENT = 0x80000;
    public static final int FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY = 0x100000;
    public static final int FLAG_ACTIVITY_RESET_TASK_IF_NEEDED = 0x200000;
    public static final int FLAG_RECEIVER_VISIBLE_TO_INSTANT_APPS = 0x200000;
    public static final int FLAG_ACTIVITY_BROUGHT_TO_FRONT = 0x400000;
    public static final int FLAG_ACTIVITY_EXCLUDE_FROM_RECENTS = 0x800000;
    public static final int FLAG_ACTIVITY_PREVIOUS_IS_TOP = 0x1000000;
    public static final int FLAG_ACTIVITY_FORWARD_RESULT = 0x2000000;
    public static final int FLAG_ACTIVITY_CLEAR_TOP = 0x4000000;
    public static final int FLAG_ACTIVITY_MULTIPLE_TASK = 0x8000000;
    public static final int FLAG_RECEIVER_NO_ABORT = 0x8000000;
    public static final int FLAG_ACTIVITY_NEW_TASK = 0x10000000;
    public static final int FLAG_RECEIVER_FOREGROUND = 0x10000000;
    public static final int FLAG_ACTIVITY_SINGLE_TOP = 0x20000000;
    public static final int FLAG_RECEIVER_REPLACE_PENDING = 0x20000000;
    public static final int FLAG_ACTIVITY_NO_HISTORY = 0x40000000;
    public static final int FLAG_RECEIVER_REGISTERED_ONLY = 0x40000000;
    public static final Creator<Intent> CREATOR = new SimpleCreator<>(Intent::new, Intent[]::new);
    static final int GRANT_FLAGS =
        FLAG_GRANT_READ_URI_PERMISSION |
        FLAG_GRANT_WRITE_URI_PERMISSION |
        FLAG_GRANT_PERSISTABLE_URI_PERMISSION |
        FLAG_GRANT_PREFIX_URI_PERMISSION;
    private static final String ANDROID = "http://schemas.android.com/apk/res/android";

    public static final class FilterComparison {

        private final Intent intent;
        private final int hash;

        public FilterComparison(Intent intent) {
            this.intent = intent;
            hash = intent.filterHashCode();
        }

        public Intent getIntent() {
            return intent;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof FilterComparison that && intent.filterEquals(that.intent);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    public static class ShortcutIconResource implements Parcelable {

        public static final Creator<ShortcutIconResource> CREATOR = new SimpleCreator<>(
            in -> new ShortcutIconResource(in.readString(), in.readString()),
            ShortcutIconResource[]::new
        );

        public String packageName;
        public String resourceName;

        public ShortcutIconResource() {}

        private ShortcutIconResource(String packageName, String resourceName) {
            this.packageName = packageName;
            this.resourceName = resourceName;
        }

        public static ShortcutIconResource fromContext(Context context, int id) {
            return new ShortcutIconResource(context.getPackageName(), context.getResources().getResourceName(id));
        }

        @Override
        public String toString() {
            return resourceName;
        }

        @Override
        public int describeContents() {
            return 0;
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            out.writeString(packageName);
            out.writeString(resourceName);
        }
    }

    private String action;
    private Uri data;
    private String type;
    private String identifier;
    private String packageName;
    private ComponentName component;
    /** Null if there are none. */
    private ArraySet<String> categories;
    private int flags;
    private Bundle extras;
    private Rect sourceBounds;
    private Intent selector;
    private ClipData clipData;

    public Intent() {}

    public Intent(String action) {
        this.action = action;
    }

    public Intent(String action, Uri data) {
        this.action = action;
        this.data = data;
    }

    public Intent(Context context, Class<?> target) {
        component = new ComponentName(context, target);
    }

    public Intent(String action, Uri data, Context context, Class<?> target) {
        this(action, data);
        component = new ComponentName(context, target);
    }

    public Intent(Intent other) {
        copyFilter(other);
        flags = other.flags;
        if (other.extras != null) extras = new Bundle(other.extras);
        if (other.sourceBounds != null) sourceBounds = new Rect(other.sourceBounds);
        if (other.selector != null) selector = new Intent(other.selector);
        if (other.clipData != null) clipData = new ClipData(other.clipData);
    }

    private Intent(Parcel in) {
        readFromParcel(in);
    }

    private void copyFilter(Intent other) {
        action = other.action;
        data = other.data;
        type = other.type;
        identifier = other.identifier;
        packageName = other.packageName;
        component = other.component;
        if (other.categories != null) categories = new ArraySet<>(other.categories);
    }

    @Override
    public Object clone() {
        return new Intent(this);
    }

    public Intent cloneFilter() {
        Intent copy = new Intent();
        copy.copyFilter(this);
        return copy;
    }

    public static Intent makeMainActivity(ComponentName activity) {
        return new Intent(ACTION_MAIN).setComponent(activity).addCategory(CATEGORY_LAUNCHER);
    }

    public static Intent makeMainSelectorActivity(String action, String category) {
        Intent intent = makeMainActivity(null);
        intent.setSelector(new Intent(action).addCategory(category));
        return intent;
    }

    public static Intent makeRestartActivityTask(ComponentName activity) {
        return makeMainActivity(activity).addFlags(FLAG_ACTIVITY_NEW_TASK | FLAG_ACTIVITY_CLEAR_TASK);
    }

    public static Intent createChooser(Intent target, CharSequence title) {
        return createChooser(target, title, null);
    }

    public static Intent createChooser(Intent target, CharSequence title, IntentSender sender) {
        Intent chooser = new Intent(ACTION_CHOOSER).putExtra(EXTRA_INTENT, target);
        if (title != null) chooser.putExtra(EXTRA_TITLE, title);
        if (sender != null) chooser.putExtra(EXTRA_CHOSEN_COMPONENT_INTENT_SENDER, sender);
        if ((target.flags & GRANT_FLAGS) != 0 && (target.clipData != null || target.data != null)) {
            String[] types = target.type == null ? new String[0] : new String[] { target.type };
            chooser.clipData =
                target.clipData != null ? target.clipData : new ClipData(null, types, new ClipData.Item(target.data));
            chooser.flags = target.flags & GRANT_FLAGS;
        }
        return chooser;
    }

    public static Intent parseUri(String uri, int flags) throws URISyntaxException {
        return IntentUri.parse(uri, flags);
    }

    public static Intent getIntent(String uri) throws URISyntaxException {
        return parseUri(uri, 0);
    }

    public static Intent getIntentOld(String uri) throws URISyntaxException {
        return IntentUri.parseOld(uri, 0);
    }

    public String toUri(int flags) {
        return IntentUri.format(this, flags);
    }

    public String toURI() {
        return toUri(0);
    }

    public static Intent parseIntent(Resources resources, XmlPullParser parser, AttributeSet attributes)
        throws XmlPullParserException, IOException {
        UnaryOperator<String> text = name -> {
            int id = attributes.getAttributeResourceValue(ANDROID, name, 0);
            return id != 0 ? resources.getString(id) : attributes.getAttributeValue(ANDROID, name);
        };
        Intent intent = new Intent(text.apply("action"));
        intent.setDataAndType(
            text.apply("data") == null ? null : Uri.parse(text.apply("data")),
            text.apply("mimeType")
        );
        intent.setIdentifier(text.apply("identifier"));
        if (text.apply("targetPackage") != null && text.apply("targetClass") != null) {
            intent.setClassName(text.apply("targetPackage"), text.apply("targetClass"));
        }
        int depth = parser.getDepth();
        while (
            parser.next() != XmlPullParser.END_DOCUMENT &&
            (parser.getEventType() != XmlPullParser.END_TAG || parser.getDepth() > depth)
        ) {
            if (parser.getEventType() != XmlPullParser.START_TAG) continue;
            if (parser.getName().equals("extra")) resources.parseBundleExtra("extra", attributes, intent.writable());
            if (parser.getName().equals("categories") && text.apply("name") != null) intent.addCategory(
                text.apply("name")
            );
        }
        return intent;
    }

    // What it asks for.

    public String getAction() {
        return action;
    }

    public Intent setAction(String action) {
        this.action = action;
        return this;
    }

    public Uri getData() {
        return data;
    }

    public String getDataString() {
        return Objects.toString(data, null);
    }

    public String getScheme() {
        return data == null ? null : data.getScheme();
    }

    public String getType() {
        return type;
    }

    public Intent setData(Uri data) {
        return setDataAndType(data, null);
    }

    public Intent setType(String type) {
        return setDataAndType(null, type);
    }

    public Intent setDataAndType(Uri data, String type) {
        this.data = data;
        this.type = type;
        return this;
    }

    public Intent setDataAndNormalize(Uri data) {
        return setData(data.normalizeScheme());
    }

    public Intent setTypeAndNormalize(String type) {
        return setType(normalizeMimeType(type));
    }

    public Intent setDataAndTypeAndNormalize(Uri data, String type) {
        return setDataAndType(data.normalizeScheme(), normalizeMimeType(type));
    }

    public static String normalizeMimeType(String type) {
        return type == null ? null : type.trim().toLowerCase(Locale.ROOT).split(";", 2)[0];
    }

    public String getIdentifier() {
        return identifier;
    }

    public Intent setIdentifier(String identifier) {
        this.identifier = identifier;
        return this;
    }

    public Set<String> getCategories() {
        return categories;
    }

    public boolean hasCategory(String category) {
        return categories != null && categories.contains(category);
    }

    public Intent addCategory(String category) {
        if (categories == null) categories = new ArraySet<>();
        categories.add(Objects.requireNonNull(category));
        return this;
    }

    public void removeCategory(String category) {
        if (categories != null && categories.remove(category) && categories.isEmpty()) categories = null;
    }

    public int getFlags() {
        return flags;
    }

    public Intent setFlags(int flags) {
        this.flags = flags;
        return this;
    }

    public Intent addFlags(int more) {
        return setFlags(flags | more);
    }

    public void removeFlags(int unwanted) {
        flags &= ~unwanted;
    }

    public Rect getSourceBounds() {
        return sourceBounds;
    }

    public void setSourceBounds(Rect bounds) {
        sourceBounds = bounds == null ? null : new Rect(bounds);
    }

    public ClipData getClipData() {
        return clipData;
    }

    public void setClipData(ClipData clip) {
        clipData = clip;
    }

    // Whom it is for.

    public String getPackage() {
        return packageName;
    }

    public Intent setPackage(String name) {
        if (name != null && selector != null) {
            throw new IllegalArgumentException("Can't set package name when selector is already set");
        }
        packageName = name;
        return this;
    }

    public ComponentName getComponent() {
        return component;
    }

    public Intent setComponent(ComponentName component) {
        this.component = component;
        return this;
    }

    public Intent setClass(Context context, Class<?> target) {
        return setComponent(new ComponentName(context, target));
    }

    public Intent setClassName(Context context, String name) {
        return setComponent(new ComponentName(context, name));
    }

    public Intent setClassName(String packageName, String name) {
        return setComponent(new ComponentName(packageName, name));
    }

    public Intent getSelector() {
        return selector;
    }

    public void setSelector(Intent selector) {
        if (selector == this) throw new IllegalArgumentException("Intent being set as a selector of itself");
        if (selector != null && packageName != null) {
            throw new IllegalArgumentException("Can't set selector when package name is already set");
        }
        this.selector = selector;
    }

    public String resolveType(Context context) {
        return resolveType(context.getContentResolver());
    }

    public String resolveType(ContentResolver resolver) {
        return type == null && "content".equals(getScheme()) ? resolver.getType(data) : type;
    }

    public String resolveTypeIfNeeded(ContentResolver resolver) {
        return component != null ? type : resolveType(resolver);
    }

    public ComponentName resolveActivity(PackageManager packages) {
        if (component != null) return component;
        ActivityInfo found = resolveActivityInfo(packages, 0);
        return found == null ? null : new ComponentName(found.packageName, found.name);
    }

    public ActivityInfo resolveActivityInfo(PackageManager packages, int flags) {
        if (component == null) {
            ResolveInfo found = packages.resolveActivity(this, PackageManager.MATCH_DEFAULT_ONLY | flags);
            return found == null ? null : found.activityInfo;
        }
        try {
            return packages.getActivityInfo(component, flags);
        } catch (PackageManager.NameNotFoundException e) {
            return null;
        }
    }

    private List<Object> filterParts() {
        return Arrays.asList(action, data, type, identifier, packageName, component, categories);
    }

    public boolean filterEquals(Intent other) {
        return other != null && filterParts().equals(other.filterParts());
    }

    public int filterHashCode() {
        int hash = 0;
        for (Object part : filterParts()) hash += Objects.hashCode(part);
        return hash;
    }

    /** Takes each part that this intent lacks, or that the flags name, and returns the flags of those that it took. */
    public int fillIn(Intent other, int overridden) {
        int offered = other.definedParts();
        int taken = offered & (overridden | ~(definedParts() | FILL_IN_COMPONENT | FILL_IN_SELECTOR));
        if (selector != null) taken &= ~FILL_IN_PACKAGE;
        if (packageName != null || (taken & FILL_IN_PACKAGE) != 0) taken &= ~FILL_IN_SELECTOR;
        Intent copy = new Intent(other);
        if ((taken & FILL_IN_ACTION) != 0) action = copy.action;
        if ((taken & FILL_IN_DATA) != 0) setDataAndType(copy.data, copy.type);
        if ((taken & FILL_IN_IDENTIFIER) != 0) identifier = copy.identifier;
        if ((taken & FILL_IN_CATEGORIES) != 0) categories = copy.categories;
        if ((taken & FILL_IN_PACKAGE) != 0) packageName = copy.packageName;
        if ((taken & FILL_IN_SELECTOR) != 0) selector = copy.selector;
        if ((taken & FILL_IN_CLIP_DATA) != 0) clipData = other.clipData;
        if ((taken & FILL_IN_COMPONENT) != 0) component = copy.component;
        if ((taken & FILL_IN_SOURCE_BOUNDS) != 0) sourceBounds = copy.sourceBounds;
        flags |= other.flags;
        extras = copy.putExtras(this).extras;
        return taken;
    }

    private int definedParts() {
        return (
            flagIf(action, FILL_IN_ACTION) |
            flagIf(data, FILL_IN_DATA) |
            flagIf(type, FILL_IN_DATA) |
            flagIf(identifier, FILL_IN_IDENTIFIER) |
            flagIf(categories, FILL_IN_CATEGORIES) |
            flagIf(packageName, FILL_IN_PACKAGE) |
            flagIf(selector, FILL_IN_SELECTOR) |
            flagIf(clipData, FILL_IN_CLIP_DATA) |
            flagIf(component, FILL_IN_COMPONENT) |
            flagIf(sourceBounds, FILL_IN_SOURCE_BOUNDS)
        );
    }

    private static int flagIf(Object part, int flag) {
        return part == null ? 0 : flag;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ", "Intent { ", " }");
        if (action != null) text.add("act=" + action);
        if (categories != null) text.add("cat=[" + String.join(",", categories) + "]");
        if (data != null) text.add("dat=" + data);
        if (type != null) text.add("typ=" + type);
        if (identifier != null) text.add("id=" + identifier);
        if (flags != 0) text.add("flg=0x" + Integer.toHexString(flags));
        if (packageName != null) text.add("pkg=" + packageName);
        if (component != null) text.add("cmp=" + component.flattenToShortString());
        if (sourceBounds != null) text.add("bnds=" + sourceBounds.toShortString());
        if (clipData != null) text.add("(has clip)");
        if (extras != null) text.add("(has extras)");
        if (selector != null) text.add("sel=" + selector);
        return text.toString();
    }

    @Override
    public int describeContents() {
        return readable().describeContents();
    }

    @Override
    public void writeToParcel(Parcel out, int parcelFlags) {
        out.writeString(action);
        Uri.writeToParcel(out, data);
        out.writeString(type);
        out.writeString(identifier);
        out.writeString(packageName);
        ComponentName.writeToParcel(component, out);
        out.writeStringList(categories == null ? null : new ArrayList<>(categories));
        out.writeInt(flags);
        out.writeTypedObject(sourceBounds, parcelFlags);
        out.writeTypedObject(selector, parcelFlags);
        out.writeTypedObject(clipData, parcelFlags);
        out.writeBundle(extras);
    }

    public void readFromParcel(Parcel in) {
        action = in.readString();
        data = Uri.CREATOR.createFromParcel(in);
        type = in.readString();
        identifier = in.readString();
        packageName = in.readString();
        component = ComponentName.readFromParcel(in);
        String[] names = in.createStringArray();
        categories = names == null ? null : new ArraySet<>(names);
        flags = in.readInt();
        sourceBounds = in.readTypedObject(Rect.CREATOR);
        selector = in.readTypedObject(CREATOR);
        clipData = in.readTypedObject(ClipData.CREATOR);
        extras = in.readBundle();
    }

    // Extras.

    private Bundle readable() {
        return extras != null ? extras : new Bundle();
    }

    private Bundle writable() {
        extras = readable();
        return extras;
    }

    public Bundle getExtras() {
        return extras == null ? null : new Bundle(extras);
    }

    public boolean hasExtra(String name) {
        return readable().containsKey(name);
    }

    public boolean hasFileDescriptors() {
        return readable().hasFileDescriptors();
    }

    public void setExtrasClassLoader(ClassLoader loader) {
        readable().setClassLoader(loader);
    }

    public Intent putExtras(Intent other) {
        return other.extras == null ? this : putExtras(other.extras);
    }

    public Intent putExtras(Bundle more) {
        writable().putAll(more);
        return this;
    }

    public Intent replaceExtras(Intent other) {
        return replaceExtras(other.extras);
    }

    public Intent replaceExtras(Bundle others) {
        extras = others == null ? null : new Bundle(others);
        return this;
    }

    public void removeExtra(String name) {
        readable().remove(name);
        if (readable().isEmpty()) extras = null;
    }

    public Intent putExtra(String name, Parcelable value) {
        writable().putParcelable(name, value);
        return this;
    }

    public <T extends Parcelable> T getParcelableExtra(String name) {
        return readable().getParcelable(name);
    }

    public <T> T getParcelableExtra(String name, Class<T> kind) {
        return readable().getParcelable(name, kind);
    }

    public <T> T[] getParcelableArrayExtra(String name, Class<T> kind) {
        return readable().getParcelableArray(name, kind);
    }

    public Intent putParcelableArrayListExtra(String name, ArrayList<? extends Parcelable> value) {
        writable().putParcelableArrayList(name, value);
        return this;
    }

    public <T extends Parcelable> ArrayList<T> getParcelableArrayListExtra(String name) {
        return readable().getParcelableArrayList(name);
    }

    public <T> ArrayList<T> getParcelableArrayListExtra(String name, Class<? extends T> kind) {
        return readable().getParcelableArrayList(name, kind);
    }

    public <T extends Serializable> T getSerializableExtra(String name, Class<T> kind) {
        return readable().getSerializable(name, kind);
    }

    public Intent putExtra(String name, boolean value) {
        writable().putBoolean(name, value);
        return this;
    }

    public boolean getBooleanExtra(String name, boolean fallback) {
        return readable().getBoolean(name, fallback);
    }

    public Intent putExtra(String name, byte value) {
        writable().putByte(name, value);
        return this;
    }

    public byte getByteExtra(String name, byte fallback) {
        return readable().getByte(name, fallback);
    }

    public Intent putExtra(String name, char value) {
        writable().putChar(name, value);
        return this;
    }

    public char getCharExtra(String name, char fallback) {
        return readable().getChar(name, fallback);
    }

    public Intent putExtra(String name, short value) {
        writable().putShort(name, value);
        return this;
    }

    public short getShortExtra(String name, short fallback) {
        return readable().getShort(name, fallback);
    }

    public Intent putExtra(String name, int value) {
        writable().putInt(name, value);
        return this;
    }

    public int getIntExtra(String name, int fallback) {
        return readable().getInt(name, fallback);
    }

    public Intent putExtra(String name, long value) {
        writable().putLong(name, value);
        return this;
    }

    public long getLongExtra(String name, long fallback) {
        return readable().getLong(name, fallback);
    }

    public Intent putExtra(String name, float value) {
        writable().putFloat(name, value);
        return this;
    }

    public float getFloatExtra(String name, float fallback) {
        return readable().getFloat(name, fallback);
    }

    public Intent putExtra(String name, double value) {
        writable().putDouble(name, value);
        return this;
    }

    public double getDoubleExtra(String name, double fallback) {
        return readable().getDouble(name, fallback);
    }

    public Intent putExtra(String name, boolean[] value) {
        writable().putBooleanArray(name, value);
        return this;
    }

    public boolean[] getBooleanArrayExtra(String name) {
        return readable().getBooleanArray(name);
    }

    public Intent putExtra(String name, byte[] value) {
        writable().putByteArray(name, value);
        return this;
    }

    public byte[] getByteArrayExtra(String name) {
        return readable().getByteArray(name);
    }

    public Intent putExtra(String name, char[] value) {
        writable().putCharArray(name, value);
        return this;
    }

    public char[] getCharArrayExtra(String name) {
        return readable().getCharArray(name);
    }

    public Intent putExtra(String name, short[] value) {
        writable().putShortArray(name, value);
        return this;
    }

    public short[] getShortArrayExtra(String name) {
        return readable().getShortArray(name);
    }

    public Intent putExtra(String name, int[] value) {
        writable().putIntArray(name, value);
        return this;
    }

    public int[] getIntArrayExtra(String name) {
        return readable().getIntArray(name);
    }

    public Intent putExtra(String name, long[] value) {
        writable().putLongArray(name, value);
        return this;
    }

    public long[] getLongArrayExtra(String name) {
        return readable().getLongArray(name);
    }

    public Intent putExtra(String name, float[] value) {
        writable().putFloatArray(name, value);
        return this;
    }

    public float[] getFloatArrayExtra(String name) {
        return readable().getFloatArray(name);
    }

    public Intent putExtra(String name, double[] value) {
        writable().putDoubleArray(name, value);
        return this;
    }

    public double[] getDoubleArrayExtra(String name) {
        return readable().getDoubleArray(name);
    }

    public Intent putExtra(String name, String[] value) {
        writable().putStringArray(name, value);
        return this;
    }

    public String[] getStringArrayExtra(String name) {
        return readable().getStringArray(name);
    }

    public Intent putExtra(String name, CharSequence[] value) {
        writable().putCharSequenceArray(name, value);
        return this;
    }

    public CharSequence[] getCharSequenceArrayExtra(String name) {
        return readable().getCharSequenceArray(name);
    }

    public Intent putExtra(String name, Parcelable[] value) {
        writable().putParcelableArray(name, value);
        return this;
    }

    public Parcelable[] getParcelableArrayExtra(String name) {
        return readable().getParcelableArray(name);
    }

    public Intent putExtra(String name, String value) {
        writable().putString(name, value);
        return this;
    }

    public String getStringExtra(String name) {
        return readable().getString(name);
    }

    public Intent putExtra(String name, CharSequence value) {
        writable().putCharSequence(name, value);
        return this;
    }

    public CharSequence getCharSequenceExtra(String name) {
        return readable().getCharSequence(name);
    }

    public Intent putExtra(String name, Bundle value) {
        writable().putBundle(name, value);
        return this;
    }

    public Bundle getBundleExtra(String name) {
        return readable().getBundle(name);
    }

    public Intent putExtra(String name, Serializable value) {
        writable().putSerializable(name, value);
        return this;
    }

    public Serializable getSerializableExtra(String name) {
        return readable().getSerializable(name);
    }

    public Intent putIntegerArrayListExtra(String name, ArrayList<Integer> value) {
        writable().putIntegerArrayList(name, value);
        return this;
    }

    public ArrayList<Integer> getIntegerArrayListExtra(String name) {
        return readable().getIntegerArrayList(name);
    }

    public Intent putStringArrayListExtra(String name, ArrayList<String> value) {
        writable().putStringArrayList(name, value);
        return this;
    }

    public ArrayList<String> getStringArrayListExtra(String name) {
        return readable().getStringArrayList(name);
    }

    public Intent putCharSequenceArrayListExtra(String name, ArrayList<CharSequence> value) {
        writable().putCharSequenceArrayList(name, value);
        return this;
    }

    public ArrayList<CharSequence> getCharSequenceArrayListExtra(String name) {
        return readable().getCharSequenceArrayList(name);
    }
}
