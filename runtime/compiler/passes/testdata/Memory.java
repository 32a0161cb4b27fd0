class Memory {

    static class Point {

        int x, y;
        byte small;
        Point next;
    }

    static Point escaped;

    static native void unknown();

    /// CHECK-START: Memory.repeated gvn
    /// CHECK-COUNT: 1 Mul
    /// CHECK-COUNT: 1 FieldGet
    static int repeated(Point p, int k) {
        return p.x * k + k * p.x;
    }

    /// CHECK-START: Memory.otherField gvn
    /// CHECK-COUNT: 1 FieldGet
    static int otherField(Point p, Point q) {
        int x = p.x;
        q.y = 1;
        return x + p.x;
    }

    /// CHECK-START: Memory.alias prepare
    /// CHECK-COUNT: 2 FieldGet
    static int alias(Point p, Point q, boolean b) {
        int x = p.x;
        if (b) q.x = 1;
        return x + p.x;
    }

    /// CHECK-START: Memory.acrossCall prepare
    /// CHECK-COUNT: 2 FieldGet
    static int acrossCall(Point p) {
        int x = p.x;
        unknown();
        return x + p.x;
    }

    /// CHECK-START: Memory.forwarded gvn
    /// CHECK-COUNT: 1 FieldSet
    /// CHECK: Convert.int v\d+ byte
    /// CHECK-NOT: FieldGet
    static int forwarded(Point p, int v) {
        p.small = 1;
        p.small = (byte) v;
        return p.small;
    }

    /// CHECK-START: Memory.storeBeforeCheck prepare
    /// CHECK-COUNT: 2 FieldSet
    static void storeBeforeCheck(Point p, int v) {
        p.x = 1;
        p.x = 5 / v;
    }

    /// CHECK-START: Memory.replaced scalar_replacement
    /// CHECK-NOT: NewInstance|Field
    /// CHECK: SuspendCheck .*VirtualObject.*VirtualObject
    static int replaced(int n) {
        Point p = new Point();
        p.next = new Point();
        for (int i = 0; i < n; i++) if (i % 3 == 0) p.x += i;
        else p.next.y += i;
        return p.x - p.next.y;
    }

    /// CHECK-START: Memory.replacedArray scalar_replacement
    /// CHECK-NOT: NewArray|Array[GS]et
    static long replacedArray(long x, boolean b) {
        long[] a = { x, 2 };
        if (b) a[1] = 3;
        return a[0] + a[1];
    }

    /// CHECK-START: Memory.variableIndex prepare
    /// CHECK: NewArray
    static long variableIndex(long x, int i) {
        long[] a = { x, 2 };
        return a[i];
    }

    /// CHECK-START: Memory.escapes prepare
    /// CHECK: NewInstance
    /// CHECK: FieldGet
    static int escapes() {
        Point p = new Point();
        escaped = p;
        unknown();
        return p.x;
    }

    /// CHECK-START: Memory.filled prepare
    /// CHECK: FillArrayData
    /// CHECK-COUNT: 1 ArrayGet
    static int filled(int i) {
        char[] letters = { 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h' };
        return letters[i];
    }

    /// CHECK-START: Memory.boxedInTry prepare
    /// CHECK-NOT: NewInstance|Invoke|LoadException
    static int boxedInTry(int x) {
        Point p = new Point();
        try {
            Integer box = x;
            p.x = box;
        } catch (RuntimeException e) {
            p.x = -1;
        }
        return p.x;
    }

    static Point moved(Point p, int by) {
        Point q = new Point();
        q.x = p.x + by;
        q.y = p.y ^ p.x;
        return q;
    }

    /// CHECK-START: Memory.carried prepare
    /// CHECK-NOT: NewInstance|Field|Invoke
    static long carried(int n) {
        Point p = new Point();
        Long sum = 0L;
        for (int i = 0; i < n; i++) {
            if (i % 3 == 0) p = moved(p, i);
            sum += p.y;
        }
        return sum + p.x;
    }

    // The first object is still in use after the merge, where it may be the same as p.
    /// CHECK-START: Memory.aliased prepare
    /// CHECK-COUNT: 2 NewInstance
    static int aliased(boolean b) {
        Point first = new Point(),
            p = b ? first : new Point();
        p.x = 5;
        return first.x;
    }

    static Integer next(Integer x) {
        return x + 1;
    }

    /// CHECK-START: Memory.boxed prepare
    /// CHECK-NOT: Invoke|NewInstance|Field
    static int boxed(int x) {
        return next(next(x));
    }

    /// CHECK-START: Memory.comparedBoxes prepare
    /// CHECK-COUNT: 2 NewInstance
    /// CHECK-NOT: Invoke
    static boolean comparedBoxes(int x) {
        Integer a = x,
            b = x;
        return a == b;
    }

    static void train() {
        replaced(5);
    }
}
