package android.database.sqlite;

import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks that a clause from a stranger names only what it may, and starts no query or clause of its own. */
final class StrictGrammar {

    /** Group 1 is a name, which may be quoted, and group 2 is never allowed. Text and comments are in neither. */
    private static final Pattern TOKEN = Pattern.compile(
        "'[^']*+'|--[^\\n]*+\\n|/\\*(?s:.*?)\\*/|[0-9][\\w.]*+" +
            "|([\\p{Alpha}_\\P{ASCII}][\\w$\\P{ASCII}]*+|\"[^\"]*+\"|`[^`]*+`|\\[[^\\]]*+\\])" +
            "|([;'\"`\\[]|--|/\\*)"
    );

    private static final String KEYWORDS_AND_FUNCTIONS = """
    AND AS ASC BETWEEN BINARY BLOB CASE CAST COLLATE CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP DESC
    DISTINCT ELSE END ESCAPE EXISTS FALSE FIRST GLOB IN INT INTEGER IS ISNULL LAST LIKE LOCALIZED MATCH
    NOCASE NOT NOTNULL NULL NULLS NUMERIC OFFSET OR REAL REGEXP RTRIM TEXT THEN TRUE UNICODE WHEN X ABS AVG
    CHAR COALESCE COUNT DATE DATETIME GROUP_CONCAT HEX IFNULL INSTR JULIANDAY LENGTH LIKELIHOOD LIKELY LOWER
    LTRIM MAX MIN NULLIF RANDOM RANDOMBLOB REPLACE ROUND STRFTIME SUBSTR SUM TIME TOTAL TRIM TYPEOF UNLIKELY
    UPPER ZEROBLOB
    """;
    private static final Set<String> WORDS = Set.of(KEYWORDS_AND_FUNCTIONS.split("\\s"));

    private StrictGrammar() {}

    static void check(String clause, Predicate<String> isTableOrColumn) {
        if (clause == null) return;
        Matcher token = TOKEN.matcher(clause);
        while (token.find()) {
            boolean isAllowed =
                token.group(1) == null ? token.group(2) == null : allows(token.group(1), isTableOrColumn);
            if (!isAllowed) throw new IllegalArgumentException("Invalid token " + token.group());
        }
    }

    private static boolean allows(String name, Predicate<String> isTableOrColumn) {
        boolean isQuoted = "\"`[".indexOf(name.charAt(0)) >= 0;
        if (isQuoted) return isTableOrColumn.test(name.substring(1, name.length() - 1));
        return WORDS.contains(name.toUpperCase(Locale.ROOT)) || isTableOrColumn.test(name);
    }
}
