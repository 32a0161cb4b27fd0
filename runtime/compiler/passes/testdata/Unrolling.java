class Unrolling {

    static native int unknown(int x);

    /// CHECK-START: Unrolling.threeTurns full_unroll before
    /// CHECK: loop:
    /// CHECK-START: Unrolling.threeTurns full_unroll
    /// CHECK-COUNT: 3 Mul.int
    /// CHECK-NOT: loop:
    static int threeTurns(int x) {
        for (int i = 0; i < 3; i++) x *= x;
        return x;
    }

    /// CHECK-START: Unrolling.nineTurns full_unroll
    /// CHECK: loop:
    /// CHECK-COUNT: 1 Mul.int
    static int nineTurns(int x) {
        for (int i = 0; i < 9; i++) x *= x;
        return x;
    }

    /// CHECK-START: Unrolling.threeCalls full_unroll
    /// CHECK: loop:
    /// CHECK-COUNT: 1 Invoke
    static int threeCalls(int x) {
        for (int i = 0; i < 3; i++) x = unknown(x);
        return x;
    }

    // The counter wraps, so the loop never ends.
    /// CHECK-START: Unrolling.wraps full_unroll
    /// CHECK: loop:
    static int wraps(int x) {
        for (int i = Integer.MAX_VALUE - 1; i <= Integer.MAX_VALUE; i++) x *= x;
        return x;
    }

    // Four copies, and the loop that does the turns that are left.
    /// CHECK-START: Unrolling.hash unroll before
    /// CHECK-COUNT: 1 Mul.int
    /// CHECK-START: Unrolling.hash unroll
    /// CHECK-COUNT: 5 Mul.int
    static int hash(int[] a) {
        int s = 0;
        for (int x : a) s = s * 31 + x;
        return s;
    }

    /// CHECK-START: Unrolling.slowBody unroll
    /// CHECK-COUNT: 1 Div.int
    static int slowBody(int[] a) {
        int s = 0;
        for (int x : a) s = s / 7 + x;
        return s;
    }

    /// CHECK-START: Unrolling.mayThrow unroll
    /// CHECK-COUNT: 1 BoundsCheck
    static int mayThrow(int[] a, int[] next) {
        int s = 0;
        for (int x : a) s = next[s + x];
        return s;
    }

    /// CHECK-START: Unrolling.fewTurns suspend_checks before
    /// CHECK-COUNT: 2 SuspendCheck
    /// CHECK-START: Unrolling.fewTurns suspend_checks
    /// CHECK-COUNT: 1 SuspendCheck
    /// CHECK-NOT: ChargeBudget
    static int fewTurns(int x) {
        for (int i = 0; i < 64; i++) x *= x;
        return x;
    }

    /// CHECK-START: Unrolling.manyTurns suspend_checks
    /// CHECK-COUNT: 2 SuspendCheck
    static int manyTurns(int x) {
        for (int i = 0; i < 65; i++) x *= x;
        return x;
    }
}
