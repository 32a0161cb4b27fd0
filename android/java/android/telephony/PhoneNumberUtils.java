package android.telephony;

import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.text.Editable;
import android.text.Spannable;
import android.text.Spanned;
import android.text.TextUtils;
import android.text.style.TtsSpan;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Telephone numbers as text. What needs a country's numbering plan is absent, but for North America's. */
public class PhoneNumberUtils {

    public static final char PAUSE = ',';
    public static final char WAIT = ';';
    public static final char WILD = 'N';
    public static final int FORMAT_UNKNOWN = 0;
    public static final int FORMAT_NANP = 1;
    public static final int FORMAT_JAPAN = 2;
    public static final int TOA_Unknown = 0x81;
    public static final int TOA_International = 0x91;

    /** The key of each letter, from A. */
    private static final String KEYS = "22233344455566677778889999";
    /** Caller identification goes by this many of the last digits. */
    private static final int MIN_MATCH = 7;
    private static final String NORTH_AMERICA =
        "US CA AG AI AS BB BM BS DM DO GD GU JM KN KY LC MP MS PR SX TC TT VC VG VI";

    public static boolean isISODigit(char c) {
        return c >= '0' && c <= '9';
    }

    public static final boolean is12Key(char c) {
        return isISODigit(c) || c == '*' || c == '#';
    }

    public static final boolean isReallyDialable(char c) {
        return is12Key(c) || c == '+';
    }

    public static final boolean isDialable(char c) {
        return isReallyDialable(c) || c == WILD;
    }

    public static final boolean isStartsPostDial(char c) {
        return c == PAUSE || c == WAIT;
    }

    public static final boolean isNonSeparator(char c) {
        return isDialable(c) || isStartsPostDial(c);
    }

    public static boolean isGlobalPhoneNumber(String number) {
        return number != null && number.matches("\\+?[0-9.-]+");
    }

    public static boolean isWellFormedSmsAddress(String address) {
        String dialled = extractNetworkPortion(address);
        return !TextUtils.isEmpty(dialled) && !dialled.equals("+");
    }

    /** The device has no voice mail. */
    public static boolean isVoiceMailNumber(String number) {
        return false;
    }

    public static String replaceUnicodeDigits(String number) {
        StringBuilder plain = new StringBuilder();
        for (char c : number.toCharArray())
            plain.append(Character.isDigit(c) ? Character.forDigit(Character.digit(c, 10), 10) : c);
        return plain.toString();
    }

    public static String convertKeypadLettersToDigits(String text) {
        if (text == null) return null;
        return Pattern.compile("[a-zA-Z]")
            .matcher(text)
            .replaceAll(letter -> {
                int place = Character.toUpperCase(letter.group().charAt(0)) - 'A';
                return KEYS.substring(place, place + 1);
            });
    }

    public static String stripSeparators(String number) {
        return number == null ? null : replaceUnicodeDigits(number).replaceAll("[^0-9*#+N,;]", "");
    }

    public static String normalizeNumber(String number) {
        if (number == null) return "";
        String digits = convertKeypadLettersToDigits(replaceUnicodeDigits(number));
        return withOnlyLeadingPlus(digits.replaceAll("[^0-9+]", ""));
    }

    private static String withOnlyLeadingPlus(String number) {
        return (number.startsWith("+") ? "+" : "") + number.replace("+", "");
    }

    /** A plus may follow the code that hides or shows the caller's number. */
    public static String extractNetworkPortion(String number) {
        if (number == null) return null;
        String dialled = stripSeparators(number).split("[,;]", 2)[0];
        String code = dialled.matches("[*#]31#.*") ? dialled.substring(0, "*31#".length()) : "";
        return code + withOnlyLeadingPlus(dialled.substring(code.length()));
    }

    public static String extractPostDialPortion(String number) {
        return number == null ? null : stripSeparators(number).replaceFirst("^[^,;]*", "");
    }

    public static String getStrippedReversed(String number) {
        return number == null ? null : new StringBuilder(extractNetworkPortion(number)).reverse().toString();
    }

    public static String toCallerIDMinMatch(String number) {
        String reversed = getStrippedReversed(number);
        return reversed == null ? null : reversed.substring(0, Math.min(MIN_MATCH, reversed.length()));
    }

    public static boolean compare(Context context, String a, String b) {
        return compare(a, b);
    }

    /** Reports whether two numbers differ only in separators, and in how the country or the trunk is dialled. */
    public static boolean compare(String a, String b) {
        if (a == null || b == null) return a == null && b == null;
        if (a.isEmpty() || b.isEmpty()) return false;
        String first = extractNetworkPortion(a);
        String second = extractNetworkPortion(b);
        int shared = 0;
        while (shared < Math.min(first.length(), second.length()) && agreeFromEnd(first, second, shared)) shared++;
        String restOfFirst = first.substring(0, first.length() - shared);
        String restOfSecond = second.substring(0, second.length() - shared);
        if (shared < MIN_MATCH) return restOfFirst.isEmpty() && restOfSecond.isEmpty();
        return isShorthand(restOfFirst, restOfSecond) || isShorthand(restOfSecond, restOfFirst);
    }

    private static boolean agreeFromEnd(String first, String second, int distance) {
        char a = first.charAt(first.length() - 1 - distance);
        char b = second.charAt(second.length() - 1 - distance);
        return a == b || a == WILD || b == WILD;
    }

    private static boolean isShorthand(String prefix, String other) {
        String abroad = "(\\+|00|011)";
        if (prefix.equals("0")) return other.matches(abroad + "[0-9]{1,3}");
        return prefix.isEmpty() || (prefix.matches(abroad) && other.matches(abroad));
    }

    public static int toaFromString(String number) {
        return number != null && number.startsWith("+") ? TOA_International : TOA_Unknown;
    }

    public static String stringFromStringAndTOA(String number, int type) {
        boolean lacksPlus = type == TOA_International && !TextUtils.isEmpty(number) && !number.startsWith("+");
        return lacksPlus ? "+" + number : number;
    }

    /** The device has no contacts, so only a URI that holds the number gives one. */
    public static String getNumberFromIntent(Intent intent, Context context) {
        Uri uri = intent.getData();
        boolean holdsNumber = uri != null && ("tel".equals(uri.getScheme()) || "sip".equals(uri.getScheme()));
        return holdsNumber ? uri.getSchemeSpecificPart() : null;
    }

    public static int getFormatTypeForLocale(Locale locale) {
        if (List.of(NORTH_AMERICA.split(" ")).contains(locale.getCountry())) return FORMAT_NANP;
        return locale.getCountry().equals("JP") ? FORMAT_JAPAN : FORMAT_UNKNOWN;
    }

    public static String formatNumber(String number) {
        Editable text = Editable.Factory.getInstance().newEditable(number);
        formatNumber(text, getFormatTypeForLocale(Locale.getDefault()));
        return text.toString();
    }

    public static void formatNumber(Editable text, int usualFormat) {
        String number = text.toString();
        boolean isLocal = !number.startsWith("+");
        if (isLocal ? usualFormat == FORMAT_JAPAN : number.startsWith("+81")) throw new UnsupportedOperationException(
            "dextab's Android framework lacks the format of Japanese telephone numbers"
        );
        if (isLocal ? usualFormat == FORMAT_NANP : number.startsWith("+1")) formatNanpNumber(text);
    }

    /** Puts dashes in a number that may be unfinished. A short code, of up to five characters, gets none. */
    public static void formatNanpNumber(Editable text) {
        Matcher parts = Pattern.compile("(\\+?1|)([0-9]{0,10})").matcher(text.toString().replace("-", ""));
        if (text.length() <= 5 || !parts.matches()) return;
        for (int i = text.length() - 1; i >= 0; i--) {
            if (text.charAt(i) == '-') text.delete(i, i + 1);
        }
        int start = parts.start(2);
        int digits = parts.group(2).length();
        if (digits > MIN_MATCH) text.insert(start + 6, "-");
        if (digits > 3) text.insert(start + 3, "-");
        if (start > 0 && digits > 0) text.insert(start, "-");
    }

    public static TtsSpan createTtsSpan(String number) {
        if (number == null) return null;
        return new TtsSpan.TelephoneBuilder(number.replaceAll("[^0-9*#]+", " ").trim()).build();
    }

    public static void addTtsSpan(Spannable text, int start, int end) {
        text.setSpan(
            createTtsSpan(text.subSequence(start, end).toString()),
            start,
            end,
            Spanned.SPAN_EXCLUSIVE_EXCLUSIVE
        );
    }

    public static CharSequence createTtsSpannable(CharSequence number) {
        if (number == null) return null;
        Spannable text = Spannable.Factory.getInstance().newSpannable(number);
        addTtsSpan(text, 0, text.length());
        return text;
    }
}
