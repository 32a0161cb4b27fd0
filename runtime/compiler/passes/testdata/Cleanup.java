class Cleanup {

    static class Cell {

        Object item;
        int count;
    }

    static int result;
    static Object kept;

    /// CHECK-START: Cleanup.unused dead_code before
    /// CHECK: Mul.int
    /// CHECK-START: Cleanup.unused dead_code
    /// CHECK-NOT: Mul
    static int unused(int x) {
        int square = x * x;
        return x;
    }

    /// CHECK-START: Cleanup.unusedButThrows dead_code
    /// CHECK: DivZeroCheck
    /// CHECK-NOT: Div\.
    static int unusedButThrows(int x) {
        int inverse = 1 / x;
        return x;
    }

    // Each phi is of x and itself, apart from the counter's.
    /// CHECK-START: Cleanup.samePhi dead_code before
    /// CHECK: Phi(.*\n)+.*Phi
    /// CHECK-START: Cleanup.samePhi dead_code
    /// CHECK-COUNT: 1 Phi
    static int samePhi(int x, int n) {
        for (int i = 0; i < n; i++) x *= 1;
        return x;
    }

    /// CHECK-START: Cleanup.boxEscapes boxing before
    /// CHECK: InvokeStatic.* java.lang.Integer.valueOf
    /// CHECK-START: Cleanup.boxEscapes boxing
    /// CHECK: NewInstance
    /// CHECK-NOT: valueOf
    static void boxEscapes(int x) {
        kept = x;
    }

    /// CHECK-START: Cleanup.boxStays boxing
    /// CHECK-NOT: Invoke|NewInstance|ArrayGet
    static int boxStays(int x) {
        Integer box = x;
        return box + 1;
    }

    /// CHECK-START: Cleanup.intoNew write_barriers before
    /// CHECK-NOT: no-barrier
    /// CHECK-START: Cleanup.intoNew write_barriers
    /// CHECK: FieldSet .* no-barrier
    static Cell intoNew(Object item) {
        Cell cell = new Cell();
        cell.item = item;
        return cell;
    }

    /// CHECK-START: Cleanup.ofNull write_barriers
    /// CHECK: FieldSet .* no-barrier
    static void ofNull(Cell cell) {
        cell.item = null;
    }

    /// CHECK-START: Cleanup.intoOld write_barriers
    /// CHECK: FieldSet
    /// CHECK-NOT: no-barrier
    static void intoOld(Cell cell) {
        cell.item = new Cell();
    }

    // A large array is not born young.
    /// CHECK-START: Cleanup.intoAnyLength write_barriers
    /// CHECK: ArraySet
    /// CHECK-NOT: no-barrier
    static Object[] intoAnyLength(int n, Object item) {
        Object[] items = new Object[n];
        items[0] = item;
        return items;
    }

    /// CHECK-START: Cleanup.pinned release before
    /// CHECK: Bound.ref
    /// CHECK-START: Cleanup.pinned release
    /// CHECK: FieldGet.int v0
    /// CHECK-NOT: Bound
    static int pinned(Object o) {
        return o instanceof Cell ? ((Cell) o).count : 0;
    }

    // The load no longer uses the check, which must stay all the same.
    /// CHECK-START: Cleanup.checked release
    /// CHECK: NullCheck.ref v0
    /// CHECK: FieldGet.int v0
    static int checked(Cell cell) {
        return cell.count;
    }

    /// CHECK-START: Cleanup.sharedTest prepare before
    /// CHECK-COUNT: 1 Condition
    /// CHECK-START: Cleanup.sharedTest prepare
    /// CHECK-COUNT: 2 Condition.*\n.*Select
    static int sharedTest(int x, int y, int z) {
        int first = x < y ? y : z;
        result = first;
        return x < y ? z : x;
    }

    /// CHECK-START: Cleanup.ownTest prepare
    /// CHECK-COUNT: 1 Condition
    static void ownTest(int x, int y) {
        if (x < y) result = x;
    }

    /// CHECK-START: Cleanup.usedOnBothSides code_sinking
    /// CHECK: Mul.int
    /// CHECK: If
    static int usedOnBothSides(int x, int y) {
        int product = x * y;
        if (x > 0) return product;
        result = product;
        return 1;
    }

    /// CHECK-START: Cleanup.usedInLoop code_sinking
    /// CHECK: Mul.int
    /// CHECK: loop:
    static void usedInLoop(int x, int y, int n) {
        int product = x * y;
        for (int i = 0; i < n; i++) if (i == y) result = product;
    }

    /// CHECK-START: Cleanup.rethrows prepare
    /// CHECK: Throw
    /// CHECK-START: Cleanup.rethrows prepare debuggable
    /// CHECK: Deoptimize env
    /// CHECK-NOT: Throw
    static void rethrows(RuntimeException e) {
        throw e;
    }

    static void train() {
        new Cell();
    }
}
