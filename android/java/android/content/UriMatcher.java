package android.content;

import android.net.Uri;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** A tree with a level for the authority and for each segment. A match takes the first branch that fits, for good. */
public class UriMatcher {

    public static final int NO_MATCH = -1;

    private final Map<String, UriMatcher> branches = new LinkedHashMap<>();
    private int code;

    public UriMatcher(int code) {
        this.code = code;
    }

    public void addURI(String authority, String path, int code) {
        if (code < 0) throw new IllegalArgumentException("code " + code + " is invalid: it must be positive");
        UriMatcher node = branch(authority);
        if (path != null) {
            for (String segment : (path.length() > 1 && path.startsWith("/") ? path.substring(1) : path).split("/")) {
                node = node.branch(segment);
            }
        }
        node.code = code;
    }

    private UriMatcher branch(String pattern) {
        return branches.computeIfAbsent(Objects.requireNonNull(pattern), unused -> new UriMatcher(NO_MATCH));
    }

    public int match(Uri uri) {
        if (uri.getAuthority() == null && uri.getPathSegments().isEmpty()) return code;
        UriMatcher node = follow(Objects.toString(uri.getAuthority(), ""));
        for (String segment : uri.getPathSegments()) {
            if (node != null) node = node.follow(segment);
        }
        return node == null ? NO_MATCH : node.code;
    }

    private UriMatcher follow(String segment) {
        for (String pattern : branches.keySet()) {
            if (pattern.equals("#") ? segment.matches("[0-9]*") : pattern.equals("*") || pattern.equals(segment)) {
                return branches.get(pattern);
            }
        }
        return null;
    }
}
