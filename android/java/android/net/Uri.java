package android.net;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import android.text.TextUtils;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** A URI of RFC 2396. Nothing is checked: any text is one, and its parts are whatever lies between the delimiters. */
public abstract class Uri implements Parcelable, Comparable<Uri> {

    public static final Creator<Uri> CREATOR = new SimpleCreator<>(Uri::read, Uri[]::new);
    public static final Uri EMPTY = parse("");
    private static final String UNRESERVED = "_-!.~'()*";

    Uri() {}

    public static Uri parse(String text) {
        return UriParts.split(Objects.requireNonNull(text, "uriString"));
    }

    public static Uri fromFile(File file) {
        return new Builder()
            .scheme("file")
            .authority("")
            .path(Objects.requireNonNull(file, "file").getAbsolutePath())
            .build();
    }

    public static Uri fromParts(String scheme, String part, String fragment) {
        return new Builder()
            .scheme(Objects.requireNonNull(scheme, "scheme"))
            .opaquePart(Objects.requireNonNull(part, "ssp"))
            .fragment(fragment)
            .build();
    }

    public static Uri withAppendedPath(Uri base, String encodedSegment) {
        return base.buildUpon().appendEncodedPath(encodedSegment).build();
    }

    public abstract boolean isHierarchical();

    public abstract boolean isRelative();

    public abstract String getScheme();

    public abstract String getSchemeSpecificPart();

    public abstract String getEncodedSchemeSpecificPart();

    public abstract String getAuthority();

    public abstract String getEncodedAuthority();

    public abstract String getUserInfo();

    public abstract String getEncodedUserInfo();

    public abstract String getHost();

    public abstract int getPort();

    public abstract String getPath();

    public abstract String getEncodedPath();

    public abstract List<String> getPathSegments();

    public abstract String getLastPathSegment();

    public abstract String getQuery();

    public abstract String getEncodedQuery();

    public abstract String getFragment();

    public abstract String getEncodedFragment();

    public abstract Builder buildUpon();

    @Override
    public abstract String toString();

    public boolean isOpaque() {
        return !isHierarchical();
    }

    public boolean isAbsolute() {
        return !isRelative();
    }

    public Uri normalizeScheme() {
        String lower = isRelative() ? null : getScheme().toLowerCase(Locale.ROOT);
        return Objects.equals(lower, getScheme()) ? this : buildUpon().scheme(lower).build();
    }

    /** Returns the name and the value of each parameter, both encoded. */
    private List<String[]> parameters() {
        if (isOpaque()) throw new UnsupportedOperationException("This isn't a hierarchical URI.");
        List<String[]> parameters = new ArrayList<>();
        if (getEncodedQuery() == null) return parameters;
        for (String parameter : getEncodedQuery().split("&")) {
            parameters.add(parameter.contains("=") ? parameter.split("=", 2) : new String[] { parameter, "" });
        }
        return parameters;
    }

    private List<String> encodedValuesOf(String name) {
        List<String[]> parameters = parameters();
        String encoded = encode(Objects.requireNonNull(name, "key"));
        List<String> values = new ArrayList<>();
        for (String[] parameter : parameters) {
            if (parameter[0].equals(encoded)) values.add(parameter[1]);
        }
        return values;
    }

    public Set<String> getQueryParameterNames() {
        Set<String> names = new LinkedHashSet<>();
        for (String[] parameter : parameters()) names.add(decode(parameter[0]));
        return Collections.unmodifiableSet(names);
    }

    public List<String> getQueryParameters(String name) {
        List<String> values = encodedValuesOf(name);
        values.replaceAll(Uri::decode);
        return Collections.unmodifiableList(values);
    }

    /** Only here does a plus stand for a space. */
    public String getQueryParameter(String name) {
        List<String> values = encodedValuesOf(name);
        return values.isEmpty() ? null : decode(values.get(0).replace('+', ' '));
    }

    public boolean getBooleanQueryParameter(String name, boolean fallback) {
        String value = getQueryParameter(name);
        return value == null ? fallback : !value.equalsIgnoreCase("false") && !value.equals("0");
    }

    public static String encode(String text) {
        return encode(text, null);
    }

    public static String encode(String text, String allowed) {
        if (text == null) return null;
        StringBuilder encoded = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            boolean isPlain = (c < 0x80 && Character.isLetterOrDigit(c)) || UNRESERVED.indexOf(c) >= 0;
            if (isPlain || (allowed != null && allowed.indexOf(c) >= 0)) {
                encoded.appendCodePoint(c);
                continue;
            }
            for (byte b : Character.toString(c).getBytes(StandardCharsets.UTF_8)) {
                encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
            }
        }
        return encoded.toString();
    }

    /** A bad escape becomes U+FFFD, and takes with it the digits up to the first that is wrong. */
    public static String decode(String text) {
        if (text == null || text.indexOf('%') < 0) return text;
        StringBuilder decoded = new StringBuilder();
        var bytes = new ByteArrayOutputStream();
        for (int i = 0; i < text.length(); ) {
            char c = text.charAt(i++);
            if (c == '%' && isHexAt(text, i) && isHexAt(text, i + 1)) {
                bytes.write(HexFormat.fromHexDigits(text, i, i + 2));
                i += 2;
                continue;
            }
            decoded.append(bytes.toString(StandardCharsets.UTF_8)).append(c == '%' ? '\ufffd' : c);
            bytes.reset();
            if (c == '%') i += isHexAt(text, i) ? 2 : 1;
        }
        return decoded.append(bytes.toString(StandardCharsets.UTF_8)).toString();
    }

    private static boolean isHexAt(String text, int index) {
        return index < text.length() && HexFormat.isHexDigit(text.charAt(index));
    }

    @Override
    public int compareTo(Uri other) {
        return toString().compareTo(other.toString());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Uri && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    public static void writeToParcel(Parcel out, Uri uri) {
        out.writeString(uri == null ? null : uri.toString());
    }

    private static Uri read(Parcel in) {
        String text = in.readString();
        return text == null ? null : parse(text);
    }

    /** It keeps each part encoded. Setting a part of a hierarchical URI drops the opaque part. */
    public static final class Builder {

        private String scheme;
        private String opaquePart;
        private String authority;
        private String path;
        private String query;
        private String fragment;

        public Builder() {}

        public Builder scheme(String name) {
            scheme = name;
            return this;
        }

        public Builder opaquePart(String part) {
            return encodedOpaquePart(encode(part));
        }

        public Builder encodedOpaquePart(String part) {
            opaquePart = Objects.toString(part, "");
            return this;
        }

        public Builder authority(String part) {
            return encodedAuthority(encode(part));
        }

        public Builder encodedAuthority(String part) {
            opaquePart = null;
            authority = part;
            return this;
        }

        public Builder path(String part) {
            return encodedPath(encode(part, "/"));
        }

        public Builder encodedPath(String part) {
            opaquePart = null;
            path = part;
            return this;
        }

        public Builder appendPath(String segment) {
            return appendEncodedPath(encode(segment));
        }

        public Builder appendEncodedPath(String segment) {
            String start = Objects.toString(path, "");
            return encodedPath(start + (start.endsWith("/") ? "" : "/") + segment);
        }

        public Builder query(String part) {
            return encodedQuery(encode(part));
        }

        public Builder encodedQuery(String part) {
            opaquePart = null;
            query = part;
            return this;
        }

        public Builder clearQuery() {
            return encodedQuery(null);
        }

        public Builder appendQueryParameter(String name, String value) {
            return encodedQuery((TextUtils.isEmpty(query) ? "" : query + "&") + encode(name) + "=" + encode(value));
        }

        public Builder fragment(String part) {
            return encodedFragment(encode(part));
        }

        public Builder encodedFragment(String part) {
            fragment = part;
            return this;
        }

        public Uri build() {
            if (opaquePart != null) {
                if (scheme == null) throw new UnsupportedOperationException("An opaque URI must have a scheme.");
                return UriParts.opaque(scheme, opaquePart, fragment);
            }
            String fullPath = Objects.toString(path, "");
            boolean needsSlash =
                !fullPath.isEmpty() && !fullPath.startsWith("/") && (scheme != null || authority != null);
            return UriParts.hierarchical(scheme, authority, needsSlash ? "/" + fullPath : fullPath, query, fragment);
        }

        @Override
        public String toString() {
            return build().toString();
        }
    }
}
