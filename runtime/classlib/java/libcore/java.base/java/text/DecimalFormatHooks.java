package java.text;

import java.math.BigDecimal;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;
import jdk.internal.libcore.Grouping;

@Patch("java.text.DecimalFormat")
final class DecimalFormatHooks {

    @Shadow
    private int multiplier;

    @Shadow
    private DecimalFormatSymbols symbols;

    /** The size of the groups of digits before the last, or zero if all have one size. */
    private int secondarySize;

    @Shadow
    native Format.StringBuf format(BigDecimal number, Format.StringBuf out, Format.FieldDelegate delegate);

    /** The JDK's short cut does its own rounding. Null leads the caller to DigitList. */
    @Hook
    String fastFormat(double number) {
        return Android.isOn() ? null : fastFormat(number);
    }

    /** ICU makes a percentage by multiplying the decimal, which is exact, and not the double. */
    @Hook
    Format.StringBuf format(double number, Format.StringBuf out, Format.FieldDelegate delegate) {
        boolean isScaled = Android.isOn() && multiplier != 1 && number != 0 && Double.isFinite(number);
        return isScaled ? format(BigDecimal.valueOf(number), out, delegate) : format(number, out, delegate);
    }

    @Hook
    void applyPattern(String pattern, boolean isLocalized) {
        applyPattern(pattern, isLocalized);
        if (Android.isOn()) secondarySize = Grouping.secondarySize(
            pattern,
            isLocalized ? symbols.getGroupingSeparator() : ','
        );
    }

    @Hook
    void subformatNumber(
        Format.StringBuf out,
        Format.FieldDelegate delegate,
        boolean isNegative,
        boolean isInteger,
        int maxWhole,
        int minWhole,
        int maxFraction,
        int minFraction
    ) {
        int start = out.length();
        subformatNumber(out, delegate, isNegative, isInteger, maxWhole, minWhole, maxFraction, minFraction);
        if (secondarySize == 0) return;
        if (out.isProxyStringBuilder()) {
            StringBuilder text = out.asStringBuilder();
            text.replace(start, text.length(), Grouping.regrouped(text.substring(start), symbols, secondarySize));
        } else {
            StringBuffer text = out.asStringBuffer();
            text.replace(start, text.length(), Grouping.regrouped(text.substring(start), symbols, secondarySize));
        }
    }
}
