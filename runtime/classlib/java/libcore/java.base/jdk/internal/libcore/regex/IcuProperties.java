package jdk.internal.libcore.regex;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** ICU's names for Unicode's properties. It ignores their case, and any spaces, dashes and underscores in them. */
final class IcuProperties {

    /** Each general category, and its other names. */
    private static final String CATEGORIES = """
    L Letter, LC CasedLetter, Lu UppercaseLetter, Ll LowercaseLetter, Lt TitlecaseLetter, Lm ModifierLetter,
    Lo OtherLetter, M Mark CombiningMark, Mn NonspacingMark, Mc SpacingMark, Me EnclosingMark, N Number,
    Nd DecimalNumber Digit, Nl LetterNumber, No OtherNumber, P Punctuation Punct, Pc ConnectorPunctuation,
    Pd DashPunctuation, Ps OpenPunctuation, Pe ClosePunctuation, Pi InitialPunctuation, Pf FinalPunctuation,
    Po OtherPunctuation, S Symbol, Sm MathSymbol, Sc CurrencySymbol, Sk ModifierSymbol, So OtherSymbol,
    Z Separator, Zs SpaceSeparator, Zl LineSeparator, Zp ParagraphSeparator, C Other, Cc Control Cntrl,
    Cf Format, Cs Surrogate, Co PrivateUse, Cn Unassigned""";

    /** Each property that a character has or lacks: the JDK's name for it, and ICU's. */
    private static final String BINARY = """
    IsAlphabetic Alphabetic Alpha, IsLowercase Lowercase Lower, IsUppercase Uppercase Upper,
    IsWhite_Space WhiteSpace WSpace Space, IsIdeographic Ideographic Ideo, IsJoin_Control JoinControl JoinC,
    IsNoncharacter_Code_Point NoncharacterCodePoint NChar, IsAssigned Assigned, IsEmoji Emoji,
    IsEmoji_Presentation EmojiPresentation EPres, IsEmoji_Modifier EmojiModifier EMod,
    IsEmoji_Modifier_Base EmojiModifierBase EBase, IsEmoji_Component EmojiComponent EComp,
    IsExtended_Pictographic ExtendedPictographic ExtPict, javaMirrored BidiMirrored BidiM, Alnum Alnum,
    Blank Blank, Graph Graph, Print Print, XDigit XDigit, IsWord Word, ASCII ASCII, all Any All""";

    /** The properties that the JDK lacks, and that are short to spell. */
    private static final Map<String, String> SPELLED = Map.of(
        "asciihexdigit",
        "0-9A-Fa-f",
        "ahex",
        "0-9A-Fa-f",
        "hexdigit",
        "0-9A-Fa-f\\uff10-\\uff19\\uff21-\\uff26\\uff41-\\uff46",
        "hex",
        "0-9A-Fa-f\\uff10-\\uff19\\uff21-\\uff26\\uff41-\\uff46",
        "cased",
        "\\p{IsLowercase}\\p{IsUppercase}\\p{Lt}",
        "regionalindicator",
        "\\x{1f1e6}-\\x{1f1ff}",
        "ri",
        "\\x{1f1e6}-\\x{1f1ff}",
        "titlecase",
        "\\p{Lt}"
    );

    private static final Map<String, String> CATEGORY_SETS = index(CATEGORIES, 0);
    private static final Map<String, String> BINARY_SETS = index(BINARY, 1);

    private IcuProperties() {}

    private static Map<String, String> index(String table, int firstName) {
        Map<String, String> sets = new HashMap<>();
        for (String entry : table.split(",")) {
            String[] names = entry.strip().split(" ");
            for (int i = firstName; i < names.length; i++) sets.put(loose(names[i]), "\\p{" + names[0] + "}");
        }
        return sets;
    }

    private static String loose(String name) {
        return name.replace(" ", "").replace("_", "").replace("-", "").toLowerCase(Locale.ROOT);
    }

    /** Returns the contents of a set for the JDK, or null if there is no such property. */
    static String find(String name) {
        int equals = name.indexOf('=');
        if (equals >= 0) return withValue(loose(name.substring(0, equals)), loose(name.substring(equals + 1)));
        String set = alone(loose(name));
        if (set != null) return set;
        if (name.startsWith("In")) return block(loose(name.substring(2)));
        if (name.startsWith("Is")) return alone(loose(name.substring(2)));
        return name.startsWith("java") ? "\\p{" + name + "}" : null;
    }

    private static String alone(String name) {
        String set = CATEGORY_SETS.getOrDefault(name, binary(name));
        return set != null ? set : script(name);
    }

    private static String binary(String name) {
        return BINARY_SETS.getOrDefault(name, SPELLED.get(name));
    }

    private static String withValue(String property, String value) {
        return switch (property) {
            case "gc", "generalcategory" -> CATEGORY_SETS.get(value);
            case "sc", "script" -> script(value);
            case "blk", "block" -> block(value);
            default -> withTruth(binary(property), value);
        };
    }

    private static String withTruth(String set, String value) {
        if (set == null) return null;
        return switch (value) {
            case "y", "yes", "t", "true" -> set;
            case "n", "no", "f", "false" -> "[^" + set + "]";
            default -> null;
        };
    }

    private static String script(String name) {
        for (Character.UnicodeScript script : Character.UnicodeScript.values()) {
            if (loose(script.name()).equals(name)) return "\\p{sc=" + script.name() + "}";
        }
        try {
            return "\\p{sc=" + Character.UnicodeScript.forName(name).name() + "}"; // by its code of four letters
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    private static String block(String name) {
        try {
            return "\\p{blk=" + Character.UnicodeBlock.forName(name) + "}";
        } catch (IllegalArgumentException notInTheJdksSpelling) {
            for (Field block : Character.UnicodeBlock.class.getFields()) {
                if (loose(block.getName()).equals(name)) return "\\p{blk=" + block.getName() + "}";
            }
            return null;
        }
    }
}
