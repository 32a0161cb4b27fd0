class Loops {

    static class Box {

        int value;
    }

    static native void unknown();

    /// CHECK-START: Loops.invariant licm
    /// CHECK: NullCheck.* deopt:hoisted
    /// CHECK: FieldGet
    /// CHECK: Mul
    /// CHECK: loop:
    /// CHECK-START: Loops.invariant licm failed:hoisted
    /// CHECK: loop:
    /// CHECK: NullCheck
    /// CHECK: FieldGet
    static int invariant(Box b, int k, int n) {
        int s = 0;
        for (int i = 0; i < n; i++) s ^= i + b.value * k;
        return s;
    }

    /// CHECK-START: Loops.written prepare
    /// CHECK: loop:
    /// CHECK: FieldGet
    static int written(Box b, int n) {
        int s = 0;
        for (int i = 0; i < n; i++) {
            s += b.value;
            unknown();
        }
        return s;
    }

    /// CHECK-START: Loops.loadBehindTest prepare
    /// CHECK: loop:
    /// CHECK: FieldGet
    static int loadBehindTest(Object o, int n) {
        int s = 0;
        for (int i = 0; i < n; i++) if (o instanceof Box b) s += b.value;
        return s;
    }

    /// CHECK-START: Loops.upAndDown bce failed:hoisted
    /// CHECK-NOT: BoundsCheck|Deoptimize
    static void upAndDown(int[] a) {
        for (int i = 1; i < a.length; i++) a[i] += a[i - 1];
        for (int i = a.length - 1; i >= 0; i--) a[i] *= 2;
    }

    /// CHECK-START: Loops.offByOne bce failed:hoisted
    /// CHECK-COUNT: 2 BoundsCheck
    static void offByOne(int[] a) {
        for (int i = 0; i <= a.length; i++) a[i] = 1;
        for (int i = 0; i < a.length; i++) a[i + 1] = 1;
    }

    // The counter can wrap.
    /// CHECK-START: Loops.bigStep bce failed:hoisted
    /// CHECK: BoundsCheck
    static void bigStep(int[] a) {
        for (int i = 0; i < a.length; i += 1 << 30) a[i] = 1;
    }

    /// CHECK-START: Loops.masked bce
    /// CHECK-NOT: BoundsCheck
    static int masked(int[] table, int hash) {
        int n = table.length;
        return n > 0 ? table[(n - 1) & hash] : 0;
    }

    /// CHECK-START: Loops.maskedEmpty bce
    /// CHECK: BoundsCheck
    static int maskedEmpty(int[] table, int hash) {
        return table[(table.length - 1) & hash];
    }

    /// CHECK-START: Loops.strided bce
    /// CHECK: DeoptimizeIf .* deopt:hoisted
    /// CHECK: loop:
    /// CHECK-NOT: BoundsCheck
    static void strided(double[] m, int n, int column) {
        for (int row = 0; row < n; row++) m[row * n + column] = 0;
    }

    /// CHECK-START: Loops.conditional prepare
    /// CHECK: BoundsCheck
    static void conditional(int[] a, int n, int mask) {
        for (int i = 0; i < n; i++) if ((i & mask) == 0) a[i] = 0;
    }

    /// CHECK-START: Loops.sum suspend_checks
    /// CHECK-COUNT: 1 SuspendCheck
    /// CHECK: ChargeBudget
    /// CHECK-START: Loops.sum vectorize
    /// CHECK: ArrayGet.vector
    /// CHECK: Add.vector
    /// CHECK-COUNT: 4 ExtractLane
    static int sum(int[] a) {
        int s = 0;
        for (int x : a) s += x;
        return s;
    }

    /// CHECK-START: Loops.longCount prepare
    /// CHECK-COUNT: 2 SuspendCheck
    static int longCount(int n) {
        int s = 0;
        for (int i = 0; i < n; i++) s = s * 31 + i;
        return s;
    }

    /// CHECK-START: Loops.axpy vectorize
    /// CHECK: Splat.vector v\d+ double
    /// CHECK: Mul.vector
    static void axpy(double[] x, double[] y, double a) {
        for (int i = 0; i < x.length; i++) y[i] += a * x[i];
    }

    // The order of additions matters to floats.
    /// CHECK-START: Loops.floatSum prepare
    /// CHECK-NOT: vector
    /// CHECK-COUNT: 5 Add.float
    static float floatSum(float[] a) {
        float s = 0;
        for (float x : a) s += x;
        return s;
    }

    /// CHECK-START: Loops.carried prepare
    /// CHECK-NOT: vector
    static void carried(int[] a) {
        for (int i = 1; i < a.length; i++) a[i] = a[i - 1] + 1;
    }

    /// CHECK-START: Loops.narrowShift prepare
    /// CHECK-NOT: vector
    static void narrowShift(byte[] a) {
        for (int i = 0; i < a.length; i++) a[i] = (byte) ((a[i] + 100) >> 1);
    }

    /// CHECK-START: Loops.byData bce speculating
    /// CHECK: deopt:hoisted-from-branch
    /// CHECK-NOT: depth:1\n(  .*\n)*.*(Null|Bounds)Check
    /// CHECK-START: Loops.byData bce speculating failed:hoisted-from-branch
    /// CHECK: loop:
    /// CHECK: NullCheck
    static void byData(int[] a, int[][] rows, int r) {
        for (int i = 0; i < a.length; i++) if (a[i] > 0) rows[r][i]++;
    }

    /// CHECK-START: Loops.byCounter prepare speculating
    /// CHECK-NOT: hoisted-from-branch
    static void byCounter(int[] a, int[] b) {
        for (int i = 0; i < a.length; i++) if (i < b.length - 1) a[i] = b[i + 1];
    }

    /// CHECK-START: Loops.tiny scalar_replacement
    /// CHECK-COUNT: 4 Mul.int
    /// CHECK-NOT: loop:|Array
    static int tiny(int x, int y) {
        int[] v = { x, y };
        int s = 0;
        for (int i = 0; i < 2; i++) for (int j = 1; j >= 0; j--) s += (v[i] + s) * v[j];
        return s;
    }

    static void train() {
        new Box();
        byData(new int[] { 1, 0, 1, 0 }, new int[1][4], 0);
        byCounter(new int[4], new int[3]);
    }
}
