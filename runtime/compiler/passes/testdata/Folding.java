class Folding {

    static final int LATE = Integer.parseInt("41");
    static final int[] TABLE = new int[7];
    static int mutable = 41;

    /// CHECK-START: Folding.staticFinal builder
    /// CHECK: Return #49
    static int staticFinal() {
        return LATE + TABLE.length + 1;
    }

    /// CHECK-START: Folding.staticMutable prepare
    /// CHECK: FieldGet.int #Folding.class Folding.mutable
    static int staticMutable() {
        return mutable + 1;
    }

    /// CHECK-START: Folding.edges builder
    /// CHECK: Return #-2147483648
    static int edges() {
        int min = Integer.MIN_VALUE,
            minusOne = -1;
        double nan = Double.NaN;
        return min / minusOne + (int) nan;
    }

    /// CHECK-START: Folding.byZero prepare
    /// CHECK: DivZeroCheck.int #0
    static int byZero() {
        int zero = 0;
        return 1 / zero;
    }

    /// CHECK-START: Folding.identities prepare
    /// CHECK: Add.int v\d+ #5
    /// CHECK-NOT: Mul|Sub|Or|Xor
    static int identities(int x) {
        return ((x * 1) | 0) + 7 - 2 + (x ^ x);
    }

    /// CHECK-START: Folding.floatIdentities prepare
    /// CHECK: Add.double v\d+ #0
    /// CHECK: Mul.double v\d+ #0.25
    /// CHECK: Div.double v\d+ #3
    static double floatIdentities(double x) {
        return (x + 0.0) / 4 / 3;
    }

    /// CHECK-START: Folding.rotation prepare
    /// CHECK: Ror.int v\d+ #7
    static int rotation(int x) {
        return (x >>> 7) | (x << 25);
    }

    /// CHECK-START: Folding.noRotation prepare
    /// CHECK-NOT: Ror
    static int noRotation(int x) {
        return (x >> 7) | (x << 25);
    }

    /// CHECK-START: Folding.fusedCompare prepare
    /// CHECK: Condition.int v\d+ v\d+ lt
    /// CHECK-NOT: Compare| ge
    static boolean fusedCompare(double x, double y) {
        return x < y;
    }

    /// CHECK-START: Folding.deadBranch dead_code
    /// CHECK-NOT: If|Invoke|Phi
    static int deadBranch(int x) {
        boolean never = false;
        if (never) x = Integer.parseInt("1");
        return x;
    }

    /// CHECK-START: Folding.intrinsics builder
    /// CHECK: Sqrt.double
    /// CHECK: Bitcast.long
    /// CHECK: BitCount.int
    /// CHECK: Min.int
    /// CHECK-NOT: Invoke
    static int intrinsics(double x) {
        return Math.min(Long.bitCount(Double.doubleToRawLongBits(Math.sqrt(x))), 9);
    }

    /// CHECK-START: Folding.copy builder
    /// CHECK: DeoptimizeIf .* deopt:intrinsic
    /// CHECK: ArrayCopy .* char
    /// CHECK-START: Folding.copy builder failed:intrinsic
    /// CHECK: InvokeStatic .* java.lang.System.arraycopy
    static void copy(char[] from, char[] to, int n) {
        System.arraycopy(from, 0, to, 1, n);
    }

    /// CHECK-START: Folding.select select
    /// CHECK: Select.int
    /// CHECK-NOT: If|Phi
    static int select(int x, int y) {
        return x > y ? x - 1 : y;
    }

    /// CHECK-START: Folding.noSelect prepare
    /// CHECK-NOT: Select
    static int noSelect(int x, int y) {
        return y != 0 ? x / y : 0;
    }

    /// CHECK-START: Folding.sunk code_sinking
    /// CHECK: If
    /// CHECK: Mul.int
    static int sunk(int x, int y) {
        int product = x * y;
        if (x > 0) return 0;
        mutable = product;
        return 1;
    }

    static void train() {
        Math.min(1, 2);
        Long.bitCount(1);
        Double.doubleToRawLongBits(1);
    }
}
