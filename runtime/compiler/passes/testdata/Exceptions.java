class Exceptions {

    static Object kept;

    /// CHECK-START: Exceptions.ignored unseen_exceptions
    /// CHECK: BoundsCheck.* unseen
    /// CHECK: DivZeroCheck.* unseen
    static int ignored(int[] a, int i) {
        try {
            return 10 / a[i];
        } catch (ArithmeticException e) {
            return -1;
        } catch (RuntimeException e) {
            return -2;
        }
    }

    /// CHECK-START: Exceptions.stored unseen_exceptions
    /// CHECK: LoadException
    /// CHECK-NOT: unseen
    static int stored(int i) {
        try {
            return 10 / i;
        } catch (ArithmeticException e) {
            kept = e;
            return -1;
        }
    }

    /// CHECK-START: Exceptions.notCaught unseen_exceptions
    /// CHECK: Throw
    /// CHECK-NOT: unseen
    static int notCaught(int i) {
        try {
            return 10 / i;
        } catch (NullPointerException e) {
            return -1;
        }
    }

    static int element(int[] a, int i) {
        return 10 / a[i];
    }

    /// CHECK-START: Exceptions.partly unseen_exceptions
    /// CHECK: DivZeroCheck.* unseen
    /// CHECK-NOT: (BoundsCheck|NullCheck).* unseen
    static int partly(int[] a, int i) {
        try {
            return element(a, i);
        } catch (ArithmeticException e) {
            return e instanceof java.io.Serializable ? 1 : 2;
        }
    }

    static void train() {
        for (int i = 0; i < 3; i++) {
            ignored(new int[] { 0, 1 }, i);
            stored(i);
            partly(new int[] { 0, 1, 2 }, i);
            try {
                notCaught(i);
            } catch (ArithmeticException e) {
                kept = e;
            }
        }
    }
}
