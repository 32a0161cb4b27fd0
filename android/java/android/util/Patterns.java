package android.util;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Patterns {

    private static final String BYTE = "(25[0-5]|2[0-4][0-9]|[01][0-9]{2}|[1-9][0-9]|%s)";
    private static final String IP =
        "(" +
        String.join(
            "\\.",
            BYTE.formatted("[1-9]"),
            BYTE.formatted("[0-9]"),
            BYTE.formatted("[0-9]"),
            BYTE.formatted("[0-9]")
        ) +
        ")";
    /** What RFC 3987 allows beyond ASCII, but for spaces. */
    private static final String FOREIGN =
        "[\\u00a1-\\ud7ff\\uf900-\\ufdcf\\ufdf0-\\uffef\\x{10000}-\\x{efffd}" +
        "&&[^\\u2000-\\u200a\\u2028\\u2029\\u202f\\u3000]]";
    private static final String LETTER = "a-zA-Z" + FOREIGN;
    private static final String LABEL = "[%1$s](?:[%1$s_-]{0,61}[%1$s])?".formatted("0-9" + LETTER);
    private static final String DOMAIN = "((" + LABEL + "\\.)+(xn--[\\w-]{0,58}\\w|[" + LETTER + "]{2,63})|" + IP + ")";
    private static final String ESCAPE = "%[0-9a-fA-F]{2}";
    private static final String CREDENTIAL = "(?:[a-zA-Z0-9$_.+!*'(),;?&=-]|" + ESCAPE + ")";
    private static final String START =
        "(?:(?i:https?|rtsp|ftp)://(?:" + CREDENTIAL + "{1,64}(?::" + CREDENTIAL + "{1,25})?@)?)?";
    private static final String PATH = "[/?](?:[0-9" + LETTER + ";/?:@&=#~.+!*'(),_$-]|" + ESCAPE + ")*";

    public static final Pattern IP_ADDRESS = Pattern.compile(IP);
    public static final Pattern DOMAIN_NAME = Pattern.compile(DOMAIN);
    public static final Pattern WEB_URL = Pattern.compile(
        "((" + START + "(?:" + DOMAIN + ")(?::\\d{1,5})?)(" + PATH + ")?(?:\\b|$|^))"
    );
    public static final Pattern EMAIL_ADDRESS = Pattern.compile(
        "[a-zA-Z0-9+._%-]{1,256}@[a-zA-Z0-9][a-zA-Z0-9-]{0,64}(\\.[a-zA-Z0-9][a-zA-Z0-9-]{0,25})+"
    );
    /** An optional country, an optional area in brackets, and digits with the usual separators. */
    public static final Pattern PHONE = Pattern.compile("(\\+[0-9]+[ .-]*)?(\\([0-9]+\\)[ .-]*)?([0-9][0-9 .-]+[0-9])");

    public static final Pattern TOP_LEVEL_DOMAIN = Pattern.compile(constant("TOP_LEVEL_DOMAIN_STR"));

    private Patterns() {}

    /** Reads a constant that the build adds from the API's table. */
    private static String constant(String name) {
        try {
            return (String) Patterns.class.getField(name).get(null);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    public static final String concatGroups(Matcher matcher) {
        StringBuilder text = new StringBuilder();
        for (int i = 1; i <= matcher.groupCount(); i++) text.append(Objects.toString(matcher.group(i), ""));
        return text.toString();
    }

    public static final String digitsAndPlusOnly(Matcher matcher) {
        return matcher.group().replaceAll("[^+\\p{Nd}]", "");
    }
}
