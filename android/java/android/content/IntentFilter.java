package android.content;

import android.internal.SimpleCreator;
import android.net.Uri;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.PatternMatcher;
import android.util.AndroidException;
import android.util.Log;
import android.util.Printer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;
import org.xmlpull.v1.XmlSerializer;

public class IntentFilter implements Parcelable {

    public static final int SYSTEM_LOW_PRIORITY = -1000;
    public static final int NO_MATCH_CATEGORY = -4;
    public static final int NO_MATCH_ACTION = -3;
    public static final int NO_MATCH_DATA = -2;
    public static final int NO_MATCH_TYPE = -1;
    public static final int SYSTEM_HIGH_PRIORITY = 1000;
    public static final int MATCH_ADJUSTMENT_NORMAL = 0x8000;
    public static final int MATCH_ADJUSTMENT_MASK = 0xffff;
    public static final int MATCH_CATEGORY_EMPTY = 0x100000;
    public static final int MATCH_CATEGORY_SCHEME = 0x200000;
    public static final int MATCH_CATEGORY_HOST = 0x300000;
    public static final int MATCH_CATEGORY_PORT = 0x400000;
    public static final int MATCH_CATEGORY_PATH = 0x500000;
    public static final int MATCH_CATEGORY_SCHEME_SPECIFIC_PART = 0x580000;
    public static final int MATCH_CATEGORY_TYPE = 0x600000;
    public static final int MATCH_CATEGORY_MASK = 0xfff0000;
    public static final Creator<IntentFilter> CREATOR = new SimpleCreator<>(IntentFilter::new, IntentFilter[]::new);
    /** The attribute that holds a pattern in XML, by the pattern's type. */
    private static final List<String> PATTERN_ATTRIBUTES = List.of("literal", "prefix", "sglob", "aglob", "suffix");

    public static class MalformedMimeTypeException extends AndroidException {

        public MalformedMimeTypeException() {}

        public MalformedMimeTypeException(String type) {
            super(type);
        }
    }

    public static final class AuthorityEntry {

        private final String host;
        private final int port;

        public AuthorityEntry(String host, String port) {
            this.host = Objects.requireNonNull(host);
            this.port = port == null ? -1 : Integer.parseInt(port);
        }

        public String getHost() {
            return host;
        }

        public int getPort() {
            return port;
        }

        public int match(Uri data) {
            String given = data.getHost();
            if (given == null) return NO_MATCH_DATA;
            int length = host.length() - 1;
            boolean fits = host.startsWith("*")
                ? given.regionMatches(true, given.length() - length, host, 1, length)
                : given.equalsIgnoreCase(host);
            if (!fits || (port >= 0 && port != data.getPort())) return NO_MATCH_DATA;
            return port >= 0 ? MATCH_CATEGORY_PORT : MATCH_CATEGORY_HOST;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof AuthorityEntry entry && host.equals(entry.host) && port == entry.port;
        }

        @Override
        public int hashCode() {
            return Objects.hash(host, port);
        }

        @Override
        public String toString() {
            return "\"" + host + "\": " + port;
        }
    }

    private final List<String> actions = new ArrayList<>();
    private final List<String> categories = new ArrayList<>();
    private final List<String> schemes = new ArrayList<>();
    /** As the API shows them, "image/*" is kept as "image". */
    private final List<String> types = new ArrayList<>();
    private final List<PatternMatcher> specificParts = new ArrayList<>();
    private final List<AuthorityEntry> authorities = new ArrayList<>();
    private final List<PatternMatcher> paths = new ArrayList<>();
    private int priority;

    public IntentFilter() {}

    public IntentFilter(String action) {
        addAction(action);
    }

    public IntentFilter(String action, String type) throws MalformedMimeTypeException {
        addAction(action);
        addDataType(type);
    }

    public IntentFilter(IntentFilter other) {
        actions.addAll(other.actions);
        categories.addAll(other.categories);
        schemes.addAll(other.schemes);
        types.addAll(other.types);
        specificParts.addAll(other.specificParts);
        authorities.addAll(other.authorities);
        paths.addAll(other.paths);
        priority = other.priority;
    }

    private IntentFilter(Parcel in) {
        for (List<String> names : List.of(actions, categories, schemes, types)) in.readStringList(names);
        in.readTypedList(specificParts, PatternMatcher.CREATOR);
        in.readTypedList(paths, PatternMatcher.CREATOR);
        for (int left = in.readInt(); left > 0; left--) addDataAuthority(in.readString(), in.readString());
        priority = in.readInt();
    }

    public static IntentFilter create(String action, String type) {
        try {
            return new IntentFilter(action, type);
        } catch (MalformedMimeTypeException e) {
            throw new RuntimeException("Bad MIME type", e);
        }
    }

    private static void addOnce(List<String> names, String name) {
        if (!names.contains(Objects.requireNonNull(name))) names.add(name);
    }

    private static <T> Iterator<T> iteratorOrNull(List<T> items) {
        return items.isEmpty() ? null : items.iterator();
    }

    private static boolean anyMatches(List<PatternMatcher> patterns, String text) {
        for (PatternMatcher pattern : patterns) {
            if (pattern.match(text)) return true;
        }
        return false;
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        this.priority = priority;
    }

    public final void addAction(String action) {
        addOnce(actions, action);
    }

    public final int countActions() {
        return actions.size();
    }

    public final String getAction(int index) {
        return actions.get(index);
    }

    public final boolean hasAction(String action) {
        return actions.contains(action);
    }

    public final boolean matchAction(String action) {
        return hasAction(action);
    }

    public final Iterator<String> actionsIterator() {
        return actions.iterator();
    }

    public final void addCategory(String category) {
        addOnce(categories, category);
    }

    public final int countCategories() {
        return categories.size();
    }

    public final String getCategory(int index) {
        return categories.get(index);
    }

    public final boolean hasCategory(String category) {
        return categories.contains(category);
    }

    public final Iterator<String> categoriesIterator() {
        return iteratorOrNull(categories);
    }

    public final void addDataType(String type) throws MalformedMimeTypeException {
        int slash = type.indexOf('/');
        if (slash <= 0 || slash == type.length() - 1) throw new MalformedMimeTypeException(type);
        addOnce(types, type.substring(slash).equals("/*") ? type.substring(0, slash) : type);
    }

    public final int countDataTypes() {
        return types.size();
    }

    public final String getDataType(int index) {
        return types.get(index);
    }

    public final boolean hasDataType(String type) {
        if (type == null) return false;
        for (String own : types) {
            if (
                ClipDescription.compareMimeTypes(type, inFull(own)) ||
                ClipDescription.compareMimeTypes(inFull(own), type)
            ) return true;
        }
        return types.contains(type);
    }

    private static String inFull(String type) {
        return type.contains("/") ? type : type + "/*";
    }

    public final Iterator<String> typesIterator() {
        return iteratorOrNull(types);
    }

    public final void addDataScheme(String scheme) {
        addOnce(schemes, scheme);
    }

    public final int countDataSchemes() {
        return schemes.size();
    }

    public final String getDataScheme(int index) {
        return schemes.get(index);
    }

    public final boolean hasDataScheme(String scheme) {
        return schemes.contains(scheme);
    }

    public final Iterator<String> schemesIterator() {
        return iteratorOrNull(schemes);
    }

    public final void addDataSchemeSpecificPart(String pattern, int type) {
        specificParts.add(new PatternMatcher(pattern, type));
    }

    public final int countDataSchemeSpecificParts() {
        return specificParts.size();
    }

    public final PatternMatcher getDataSchemeSpecificPart(int index) {
        return specificParts.get(index);
    }

    public final boolean hasDataSchemeSpecificPart(String part) {
        return anyMatches(specificParts, part);
    }

    public final Iterator<PatternMatcher> schemeSpecificPartsIterator() {
        return iteratorOrNull(specificParts);
    }

    public final void addDataAuthority(String host, String port) {
        authorities.add(new AuthorityEntry(host, port));
    }

    public final int countDataAuthorities() {
        return authorities.size();
    }

    public final AuthorityEntry getDataAuthority(int index) {
        return authorities.get(index);
    }

    public final boolean hasDataAuthority(Uri data) {
        return matchDataAuthority(data) >= 0;
    }

    public final Iterator<AuthorityEntry> authoritiesIterator() {
        return iteratorOrNull(authorities);
    }

    public final void addDataPath(String pattern, int type) {
        paths.add(new PatternMatcher(Objects.requireNonNull(pattern), type));
    }

    public final int countDataPaths() {
        return paths.size();
    }

    public final PatternMatcher getDataPath(int index) {
        return paths.get(index);
    }

    public final boolean hasDataPath(String path) {
        return anyMatches(paths, path);
    }

    public final Iterator<PatternMatcher> pathsIterator() {
        return iteratorOrNull(paths);
    }

    // Matching.

    public final int matchDataAuthority(Uri data) {
        for (AuthorityEntry authority : authorities) {
            if (data != null && authority.match(data) >= 0) return authority.match(data);
        }
        return NO_MATCH_DATA;
    }

    /** Returns a category that the filter lacks, or null. */
    public final String matchCategories(Set<String> wanted) {
        if (wanted == null) return null;
        for (String category : wanted) {
            if (!hasCategory(category)) return category;
        }
        return null;
    }

    public final int matchData(String type, String scheme, Uri data) {
        if (types.isEmpty() && schemes.isEmpty()) {
            return type == null && data == null ? MATCH_CATEGORY_EMPTY + MATCH_ADJUSTMENT_NORMAL : NO_MATCH_DATA;
        }
        int quality = matchUri(Objects.toString(scheme, ""), data);
        if (quality < 0) return quality;
        if (types.isEmpty() ? type != null : !hasDataType(type)) return NO_MATCH_TYPE;
        return (types.isEmpty() ? quality : MATCH_CATEGORY_TYPE) + MATCH_ADJUSTMENT_NORMAL;
    }

    private int matchUri(String scheme, Uri data) {
        // A filter that names only types takes data from wherever a type can be learnt.
        if (schemes.isEmpty()) return List.of("", "content", "file").contains(scheme)
            ? MATCH_CATEGORY_EMPTY
            : NO_MATCH_DATA;
        if (!hasDataScheme(scheme)) return NO_MATCH_DATA;
        if (
            data != null && hasDataSchemeSpecificPart(data.getSchemeSpecificPart())
        ) return MATCH_CATEGORY_SCHEME_SPECIFIC_PART;
        if (authorities.isEmpty()) return specificParts.isEmpty() || data == null
            ? MATCH_CATEGORY_SCHEME
            : NO_MATCH_DATA;
        int quality = matchDataAuthority(data);
        if (quality < 0 || paths.isEmpty()) return quality;
        return hasDataPath(data.getPath()) ? MATCH_CATEGORY_PATH : NO_MATCH_DATA;
    }

    public final int match(String action, String type, String scheme, Uri data, Set<String> wanted, String logTag) {
        if (action != null && !matchAction(action)) return NO_MATCH_ACTION;
        int quality = matchData(type, scheme, data);
        return quality >= 0 && matchCategories(wanted) != null ? NO_MATCH_CATEGORY : quality;
    }

    public final int match(ContentResolver resolver, Intent intent, boolean resolve, String logTag) {
        String type = resolve ? intent.resolveType(resolver) : intent.getType();
        return match(intent.getAction(), type, intent.getScheme(), intent.getData(), intent.getCategories(), logTag);
    }

    public Predicate<Intent> asPredicate() {
        return intent -> match(null, intent, false, null) >= 0;
    }

    public Predicate<Intent> asPredicateWithTypeResolution(ContentResolver resolver) {
        return intent -> match(resolver, intent, true, null) >= 0;
    }

    // Storing.

    public void writeToXml(XmlSerializer out) throws IOException {
        for (String action : actions) writeTag(out, "action", "name", action);
        for (String category : categories) writeTag(out, "cat", "name", category);
        for (String type : types) writeTag(out, "type", "name", inFull(type));
        for (String scheme : schemes) writeTag(out, "scheme", "name", scheme);
        for (PatternMatcher part : specificParts)
            writeTag(out, "ssp", PATTERN_ATTRIBUTES.get(part.getType()), part.getPath());
        for (AuthorityEntry authority : authorities) {
            out.startTag(null, "auth").attribute(null, "host", authority.host);
            if (authority.port >= 0) out.attribute(null, "port", Integer.toString(authority.port));
            out.endTag(null, "auth");
        }
        for (PatternMatcher path : paths) writeTag(out, "path", PATTERN_ATTRIBUTES.get(path.getType()), path.getPath());
    }

    private static void writeTag(XmlSerializer out, String tag, String attribute, String value) throws IOException {
        out.startTag(null, tag).attribute(null, attribute, value).endTag(null, tag);
    }

    public void readFromXml(XmlPullParser in) throws XmlPullParserException, IOException {
        int depth = in.getDepth();
        while (
            in.next() != XmlPullParser.END_DOCUMENT &&
            (in.getEventType() != XmlPullParser.END_TAG || in.getDepth() > depth)
        ) {
            if (in.getEventType() != XmlPullParser.START_TAG || in.getAttributeCount() == 0) continue;
            int attribute = in.getAttributeCount() - 1;
            while (attribute > 0 && !PATTERN_ATTRIBUTES.contains(in.getAttributeName(attribute))) attribute--;
            String value = in.getAttributeValue(attribute);
            int patternType = PATTERN_ATTRIBUTES.indexOf(in.getAttributeName(attribute));
            switch (in.getName()) {
                case "action" -> addAction(value);
                case "cat" -> addCategory(value);
                case "type" -> types.addAll(create("", value).types);
                case "scheme" -> addDataScheme(value);
                case "ssp" -> addDataSchemeSpecificPart(value, patternType);
                case "auth" -> addDataAuthority(in.getAttributeValue(null, "host"), in.getAttributeValue(null, "port"));
                case "path" -> addDataPath(value, patternType);
                default -> Log.w("IntentFilter", "Unknown tag parsing IntentFilter: " + in.getName());
            }
        }
    }

    public void dump(Printer out, String prefix) {
        BiConsumer<String, List<?>> print = (kind, items) ->
            items.forEach(item ->
                out.println(prefix + kind + ": " + (item instanceof AuthorityEntry ? item : "\"" + item + "\""))
            );
        print.accept("Action", actions);
        print.accept("Category", categories);
        print.accept("Scheme", schemes);
        print.accept("Ssp", specificParts);
        print.accept("Authority", authorities);
        print.accept("Path", paths);
        print.accept("StaticType", types);
        if (priority != 0) out.println(prefix + "mPriority=" + priority);
    }

    @Override
    public final int describeContents() {
        return 0;
    }

    @Override
    public final void writeToParcel(Parcel out, int flags) {
        List.of(actions, categories, schemes, types).forEach(out::writeStringList);
        out.writeTypedList(specificParts);
        out.writeTypedList(paths);
        out.writeInt(authorities.size());
        for (AuthorityEntry authority : authorities) {
            out.writeString(authority.host);
            out.writeString(Integer.toString(authority.port));
        }
        out.writeInt(priority);
    }
}
