package android.internal;

import java.util.Locale;
import java.util.Set;

/** The scripts that languages are most often written in, as far as matching and direction need them. */
public final class Scripts {

    private static final Set<String> RIGHT_TO_LEFT = Set.of("Arab", "Hebr", "Thaa", "Nkoo", "Syrc", "Adlm", "Rohg");

    private Scripts() {}

    /** Returns a locale's script, or "" for the only usual script of a language that is written from the left. */
    public static String of(Locale locale) {
        String country = locale.getCountry();
        if (!locale.getScript().isEmpty()) return locale.getScript();
        return switch (locale.getLanguage()) {
            case "zh" -> Set.of("TW", "HK", "MO").contains(country) ? "Hant" : "Hans";
            case "ar", "ckb", "fa", "ks", "lrc", "mzn", "ps", "sd", "ug", "ur" -> "Arab";
            case "he", "iw", "yi", "ji" -> "Hebr";
            case "dv" -> "Thaa";
            case "syr" -> "Syrc";
            case "pa" -> country.equals("PK") ? "Arab" : "Guru";
            case "uz" -> country.equals("AF") ? "Arab" : "Latn";
            case "az" -> country.equals("IR") ? "Arab" : "Latn";
            case "sr" -> country.equals("ME") ? "Latn" : "Cyrl";
            case "be", "bg", "kk", "ky", "mk", "mn", "ru", "uk" -> "Cyrl";
            case "bs", "de", "en", "es", "fr", "it", "nl", "pl", "pt", "tr" -> "Latn";
            default -> "";
        };
    }

    public static boolean isRightToLeft(Locale locale) {
        return RIGHT_TO_LEFT.contains(of(locale));
    }
}
