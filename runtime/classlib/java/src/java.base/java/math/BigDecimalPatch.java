package java.math;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Redirect;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Works out large powers of five when they are needed. The JDK does so at once, which outlasts most programs. */
@Patch("java.math.BigDecimal")
final class BigDecimalPatch {

    @Shadow
    private static BigInteger[] FIVE_TO_2_TO;

    /** Leaves all but the first of that table empty. */
    @Redirect(call = "multiply")
    private static BigInteger putOffSquaring(BigInteger power, BigInteger same) {
        return null;
    }

    @Replace
    private static BigInteger fiveToTwoToThe(int n) {
        boolean isTabled = n < FIVE_TO_2_TO.length;
        if (isTabled && FIVE_TO_2_TO[n] != null) {
            return FIVE_TO_2_TO[n];
        }
        BigInteger root = fiveToTwoToThe(n - 1);
        BigInteger power = root.multiply(root);
        if (isTabled) {
            FIVE_TO_2_TO[n] = power;
        }
        return power;
    }
}
