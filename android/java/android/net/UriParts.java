package android.net;

import android.os.Parcel;
import android.text.TextUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** The one kind of Uri: its text, and its parts as they are encoded there. A part that is absent is null. */
final class UriParts extends Uri {

    private String text;
    private String scheme;
    private String schemeSpecific;
    private String authority;
    /** Null just if the URI is opaque. */
    private String path;
    private String query;
    private String fragment;

    private UriParts(String scheme, String schemeSpecific, String fragment) {
        this.scheme = scheme;
        this.schemeSpecific = schemeSpecific;
        this.fragment = fragment;
        text = (scheme == null ? "" : scheme + ":") + schemeSpecific + prefixed("#", fragment);
    }

    private static String prefixed(String sign, String part) {
        return TextUtils.isEmpty(part) ? "" : sign + part;
    }

    static Uri opaque(String scheme, String part, String fragment) {
        return new UriParts(scheme, part, fragment);
    }

    static Uri hierarchical(String scheme, String authority, String path, String query, String fragment) {
        UriParts uri = new UriParts(
            scheme,
            (authority == null ? "" : "//" + authority) + path + prefixed("?", query),
            fragment
        );
        uri.authority = authority;
        uri.path = path;
        uri.query = query;
        return uri;
    }

    /** As on a device, the scheme is all that comes before the first colon, even if that has a slash. */
    static Uri split(String text) {
        int colon = text.indexOf(':');
        String[] restAndFragment = text.substring(colon + 1).split("#", 2);
        String rest = restAndFragment[0];
        UriParts uri = new UriParts(colon < 0 ? null : text.substring(0, colon), rest, second(restAndFragment));
        uri.text = text;
        String[] pathAndQuery = rest.split("\\?", 2);
        uri.query = second(pathAndQuery);
        if (colon < 0 || rest.startsWith("/")) uri.path = pathAndQuery[0];
        if (rest.startsWith("//")) {
            int end = 2;
            while (end < uri.path.length() && "/\\".indexOf(uri.path.charAt(end)) < 0) end++;
            uri.authority = uri.path.substring(2, end);
            uri.path = uri.path.substring(end);
        }
        return uri;
    }

    private static String second(String[] parts) {
        return parts.length > 1 ? parts[1] : null;
    }

    @Override
    public boolean isHierarchical() {
        return path != null;
    }

    @Override
    public boolean isRelative() {
        return scheme == null;
    }

    @Override
    public String getScheme() {
        return scheme;
    }

    @Override
    public String getSchemeSpecificPart() {
        return decode(schemeSpecific);
    }

    @Override
    public String getEncodedSchemeSpecificPart() {
        return schemeSpecific;
    }

    @Override
    public String getAuthority() {
        return decode(authority);
    }

    @Override
    public String getEncodedAuthority() {
        return authority;
    }

    @Override
    public String getUserInfo() {
        return decode(getEncodedUserInfo());
    }

    @Override
    public String getEncodedUserInfo() {
        int end = authority == null ? -1 : authority.lastIndexOf('@');
        return end < 0 ? null : authority.substring(0, end);
    }

    /** Returns where the host ends: at a colon that only digits follow, or else at the authority's end. */
    private int hostEnd() {
        int colon = authority.lastIndexOf(':');
        return colon >= 0 && authority.substring(colon + 1).matches("[0-9]*") ? colon : authority.length();
    }

    @Override
    public String getHost() {
        return authority == null ? null : decode(authority.substring(authority.lastIndexOf('@') + 1, hostEnd()));
    }

    @Override
    public int getPort() {
        if (authority == null || hostEnd() == authority.length()) return -1;
        try {
            return Integer.parseInt(authority.substring(hostEnd() + 1));
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    @Override
    public String getPath() {
        return decode(path);
    }

    @Override
    public String getEncodedPath() {
        return path;
    }

    @Override
    public List<String> getPathSegments() {
        List<String> segments = new ArrayList<>();
        for (String segment : Objects.toString(path, "").split("/")) {
            if (!segment.isEmpty()) segments.add(decode(segment));
        }
        return Collections.unmodifiableList(segments);
    }

    @Override
    public String getLastPathSegment() {
        List<String> segments = getPathSegments();
        return segments.isEmpty() ? null : segments.get(segments.size() - 1);
    }

    @Override
    public String getQuery() {
        return decode(query);
    }

    @Override
    public String getEncodedQuery() {
        return query;
    }

    @Override
    public String getFragment() {
        return decode(fragment);
    }

    @Override
    public String getEncodedFragment() {
        return fragment;
    }

    @Override
    public Builder buildUpon() {
        Builder builder = new Builder().scheme(scheme).encodedFragment(fragment);
        if (isOpaque()) return builder.encodedOpaquePart(schemeSpecific);
        return builder.encodedAuthority(authority).encodedPath(path).encodedQuery(query);
    }

    @Override
    public String toString() {
        return text;
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        writeToParcel(out, this);
    }
}
