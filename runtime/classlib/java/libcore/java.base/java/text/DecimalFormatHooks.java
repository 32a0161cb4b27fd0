package java.text;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;

@Patch("java.text.DecimalFormat")
final class DecimalFormatHooks {

    /** The JDK's short cut does its own rounding. Null leads the caller to DigitList. */
    @Hook
    String fastFormat(double number) {
        return Android.isOn() ? null : fastFormat(number);
    }
}
