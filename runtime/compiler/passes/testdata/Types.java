class Types {

    static class Shape {

        int sides;
    }

    static class Square extends Shape {}

    static class Circle extends Shape {}

    interface Marker {}

    /// CHECK-START: Types.repeatedNullCheck reference_types
    /// CHECK-COUNT: 1 NullCheck
    static int repeatedNullCheck(Shape s) {
        s.sides++;
        return s.sides;
    }

    /// CHECK-START: Types.testedForNull reference_types
    /// CHECK-NOT: NullCheck
    static int testedForNull(Shape s) {
        return s == null ? 0 : s.sides;
    }

    /// CHECK-START: Types.castAfterTest reference_types
    /// CHECK-NOT: CheckCast|NullCheck
    static int castAfterTest(Object o) {
        return o instanceof Square ? ((Shape) o).sides : 0;
    }

    /// CHECK-START: Types.castAfterFailedTest prepare
    /// CHECK: CheckCast
    static int castAfterFailedTest(Object o) {
        return o instanceof Square ? 0 : ((Shape) o).sides;
    }

    /// CHECK-START: Types.phi reference_types
    /// CHECK: Phi.ref .* class:Types\$Shape non-null
    /// CHECK-NOT: CheckCast|NullCheck
    static int phi(boolean b) {
        Object o = b ? new Square() : new Circle();
        return ((Shape) o).sides;
    }

    // The verifier lets any object pass for an interface.
    /// CHECK-START: Types.declaredInterface prepare
    /// CHECK: InstanceOf
    static boolean declaredInterface(Marker m) {
        Object o = m;
        return o instanceof Marker;
    }

    /// CHECK-START: Types.storeInExactArray prepare
    /// CHECK-NOT: ArrayStoreCheck
    /// CHECK: ArraySet .* no-barrier
    static Shape[] storeInExactArray(Square s) {
        Shape[] a = new Shape[1];
        a[0] = s;
        return a;
    }

    /// CHECK-START: Types.storeInAnyArray prepare
    /// CHECK: ArrayStoreCheck
    /// CHECK-NOT: no-barrier
    static void storeInAnyArray(Shape[] a, Square s) {
        a[0] = s;
    }

    /// CHECK-START: Types.quietTry builder
    /// CHECK: NullCheck.* deopt:check
    /// CHECK-NOT: LoadException
    /// CHECK-START: Types.quietTry builder failed:check
    /// CHECK: NullCheck.* caught
    /// CHECK: LoadException
    static int quietTry(Shape s) {
        try {
            return s.sides;
        } catch (RuntimeException e) {
            return -1;
        }
    }

    static class NeverLoaded {

        static int field;
    }

    /// CHECK-START: Types.unresolved builder
    /// CHECK: ResolveField
    /// CHECK: RawGet.int
    static int unresolved() {
        return NeverLoaded.field;
    }

    /// CHECK-START: Types.pruned builder speculating
    /// CHECK: Deoptimize deopt:unreached env@\d+\[[_ ]*v\d+[_ ]*\]
    /// CHECK-NOT: Mul
    /// CHECK-START: Types.pruned builder speculating failed:unreached
    /// CHECK: Mul
    static int pruned(int x, int dead) {
        return x > dead ? 1 : x * x;
    }

    static void train() {
        phi(true);
        phi(false);
        for (int i = 0; i < 20; i++) pruned(1, 0);
        storeInExactArray(null);
        declaredInterface(null);
    }
}
