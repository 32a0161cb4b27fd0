package java.text;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;

@Patch("java.text.DigitList")
final class DigitListHooks {

    /** ICU rounds the shortest decimal that stands for a double. So 0.15 is a tie, though the double is just under. */
    @Hook
    boolean shouldRoundUp(int digits, boolean isRounded, boolean isExact) {
        return Android.isOn() ? shouldRoundUp(digits, false, true) : shouldRoundUp(digits, isRounded, isExact);
    }
}
