package android.net;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

public class UrlQuerySanitizer {

    public interface ValueSanitizer {
        String sanitize(String value);
    }

    public class ParameterValuePair {

        public String mParameter;
        public String mValue;

        public ParameterValuePair(String parameter, String value) {
            mParameter = parameter;
            mValue = value;
        }
    }

    public static class IllegalCharacterValueSanitizer implements ValueSanitizer {

        public static final int ALL_ILLEGAL = 0;
        public static final int SPACE_LEGAL = 1;
        public static final int SPACE_OK = 1;
        public static final int OTHER_WHITESPACE_OK = 2;
        public static final int ALL_WHITESPACE_OK = 3;
        public static final int NON_7_BIT_ASCII_OK = 4;
        public static final int DQUOTE_OK = 8;
        public static final int SQUOTE_OK = 16;
        public static final int LT_OK = 32;
        public static final int GT_OK = 64;
        public static final int AMP_LEGAL = 128;
        public static final int AMP_OK = 128;
        public static final int AMP_AND_SPACE_LEGAL = 129;
        public static final int PCT_OK = 0x100;
        public static final int URL_LEGAL = 404;
        public static final int URL_AND_SPACE_LEGAL = 405;
        public static final int NUL_OK = 0x200;
        public static final int SCRIPT_URL_OK = 0x400;
        public static final int ALL_BUT_NUL_AND_ANGLE_BRACKETS_LEGAL = 1439;
        public static final int ALL_BUT_WHITESPACE_LEGAL = 1532;
        public static final int ALL_BUT_NUL_LEGAL = 1535;
        public static final int ALL_OK = 2047;
        private static final String WHITESPACE = " \t\f\n\r\13";

        private final int flags;

        public IllegalCharacterValueSanitizer(int flags) {
            this.flags = flags;
        }

        private boolean allows(int wanted) {
            return (flags & wanted) == wanted;
        }

        private static int flagFor(char c) {
            return switch (c) {
                case ' ' -> SPACE_OK;
                case '\t', '\f', '\n', '\r', '\13' -> OTHER_WHITESPACE_OK;
                case '"' -> DQUOTE_OK;
                case '\'' -> SQUOTE_OK;
                case '<' -> LT_OK;
                case '>' -> GT_OK;
                case '&' -> AMP_OK;
                case '%' -> PCT_OK;
                case '\0' -> NUL_OK;
                default -> c >= 0x80 ? NON_7_BIT_ASCII_OK : c >= ' ' && c <= '~' ? 0 : -1;
            };
        }

        @Override
        public String sanitize(String value) {
            if (value == null) return null;
            String lower = value.toLowerCase(Locale.ROOT);
            if (!allows(SCRIPT_URL_OK) && (lower.startsWith("javascript:") || lower.startsWith("vbscript:"))) return "";
            int start = 0;
            int end = value.length();
            if ((flags & ALL_WHITESPACE_OK) == 0) {
                while (start < end && WHITESPACE.indexOf(value.charAt(start)) >= 0) start++;
                while (start < end && WHITESPACE.indexOf(value.charAt(end - 1)) >= 0) end--;
            }
            char[] text = value.substring(start, end).toCharArray();
            for (int i = 0; i < text.length; i++) {
                if (!allows(flagFor(text[i]))) text[i] = allows(SPACE_OK) ? ' ' : '_';
            }
            return new String(text);
        }
    }

    private static final Map<Integer, ValueSanitizer> shared = new ConcurrentHashMap<>();

    private final Map<String, ValueSanitizer> sanitizers = new HashMap<>();
    private final Map<String, String> values = new HashMap<>();
    private final List<ParameterValuePair> pairs = new ArrayList<>();
    private ValueSanitizer unregisteredSanitizer = getAllIllegal();
    private boolean allowsUnregistered;
    private boolean prefersFirst;

    public UrlQuerySanitizer() {}

    public UrlQuerySanitizer(String url) {
        setAllowUnregisteredParamaters(true);
        parseUrl(url);
    }

    private static ValueSanitizer allowing(int flags) {
        return shared.computeIfAbsent(flags, IllegalCharacterValueSanitizer::new);
    }

    public static final ValueSanitizer getAllIllegal() {
        return allowing(IllegalCharacterValueSanitizer.ALL_ILLEGAL);
    }

    public static final ValueSanitizer getAllButNulLegal() {
        return allowing(IllegalCharacterValueSanitizer.ALL_BUT_NUL_LEGAL);
    }

    public static final ValueSanitizer getAllButWhitespaceLegal() {
        return allowing(IllegalCharacterValueSanitizer.ALL_BUT_WHITESPACE_LEGAL);
    }

    public static final ValueSanitizer getUrlLegal() {
        return allowing(IllegalCharacterValueSanitizer.URL_LEGAL);
    }

    public static final ValueSanitizer getUrlAndSpaceLegal() {
        return allowing(IllegalCharacterValueSanitizer.URL_AND_SPACE_LEGAL);
    }

    public static final ValueSanitizer getAmpLegal() {
        return allowing(IllegalCharacterValueSanitizer.AMP_LEGAL);
    }

    public static final ValueSanitizer getAmpAndSpaceLegal() {
        return allowing(IllegalCharacterValueSanitizer.AMP_AND_SPACE_LEGAL);
    }

    public static final ValueSanitizer getSpaceLegal() {
        return allowing(IllegalCharacterValueSanitizer.SPACE_LEGAL);
    }

    public static final ValueSanitizer getAllButNulAndAngleBracketsLegal() {
        return allowing(IllegalCharacterValueSanitizer.ALL_BUT_NUL_AND_ANGLE_BRACKETS_LEGAL);
    }

    public ValueSanitizer getUnregisteredParameterValueSanitizer() {
        return unregisteredSanitizer;
    }

    public void setUnregisteredParameterValueSanitizer(ValueSanitizer sanitizer) {
        unregisteredSanitizer = sanitizer;
    }

    public boolean getAllowUnregisteredParamaters() {
        return allowsUnregistered;
    }

    public void setAllowUnregisteredParamaters(boolean allow) {
        allowsUnregistered = allow;
    }

    public boolean getPreferFirstRepeatedParameter() {
        return prefersFirst;
    }

    public void setPreferFirstRepeatedParameter(boolean prefer) {
        prefersFirst = prefer;
    }

    public void registerParameter(String name, ValueSanitizer sanitizer) {
        sanitizers.put(name, sanitizer);
    }

    public void registerParameters(String[] names, ValueSanitizer sanitizer) {
        for (String name : names) sanitizers.put(name, sanitizer);
    }

    public ValueSanitizer getValueSanitizer(String name) {
        return sanitizers.get(name);
    }

    public ValueSanitizer getEffectiveValueSanitizer(String name) {
        ValueSanitizer own = getValueSanitizer(name);
        return own == null && allowsUnregistered ? getUnregisteredParameterValueSanitizer() : own;
    }

    public void parseUrl(String url) {
        parseQuery(url.contains("?") ? url.substring(url.indexOf('?') + 1) : "");
    }

    public void parseQuery(String query) {
        clear();
        for (String entry : query.split("&")) {
            String[] parts = entry.split("=", 2);
            if (!entry.isEmpty()) parseEntry(parts[0], parts.length > 1 ? parts[1] : "");
        }
    }

    protected void parseEntry(String escapedName, String escapedValue) {
        String name = unescape(escapedName);
        ValueSanitizer sanitizer = getEffectiveValueSanitizer(name);
        if (sanitizer != null) addSanitizedEntry(name, sanitizer.sanitize(unescape(escapedValue)));
    }

    protected void addSanitizedEntry(String name, String value) {
        pairs.add(new ParameterValuePair(name, value));
        if (!prefersFirst || !values.containsKey(name)) values.put(name, value);
    }

    protected void clear() {
        values.clear();
        pairs.clear();
    }

    public Set<String> getParameterSet() {
        return values.keySet();
    }

    public List<ParameterValuePair> getParameterList() {
        return pairs;
    }

    public boolean hasParameter(String name) {
        return values.containsKey(name);
    }

    public String getValue(String name) {
        return values.get(name);
    }

    public String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '%' && i + 2 < text.length() && isHexDigit(text.charAt(i + 1)) && isHexDigit(text.charAt(i + 2))) {
                plain.append((char) (16 * decodeHexDigit(text.charAt(i + 1)) + decodeHexDigit(text.charAt(i + 2))));
                i += 2;
            } else {
                plain.append(c == '+' ? ' ' : c);
            }
        }
        return plain.toString();
    }

    protected boolean isHexDigit(char c) {
        return decodeHexDigit(c) >= 0;
    }

    protected int decodeHexDigit(char c) {
        return HexFormat.isHexDigit(c) ? HexFormat.fromHexDigit(c) : -1;
    }
}
