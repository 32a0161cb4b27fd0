import java.lang.invoke.*;
import java.util.function.IntUnaryOperator;

class Inlining {

    static class Only {

        int value() {
            return 11;
        }
    }

    static class Base {

        int value() {
            return 1;
        }
    }

    static class One extends Base {

        int value() {
            return 21;
        }
    }

    static class Two extends Base {

        int value() {
            return 22;
        }
    }

    static int twice(int x) {
        return 2 * x;
    }

    static int positive(int x) {
        if (x < 0) throw new IllegalArgumentException();
        return x;
    }

    static boolean isSmall(int x) {
        return x >= 0 && x < 10;
    }

    static int apply(IntUnaryOperator f, int x) {
        return f.applyAsInt(x);
    }

    /// CHECK-START: Inlining.nested inliner
    /// CHECK: Return #20
    static int nested() {
        return twice(twice(5));
    }

    /// CHECK-START: Inlining.byHierarchy inliner
    /// CHECK: Return #11
    /// CHECK: assumes Inlining\$Only.value
    static int byHierarchy(Only o) {
        return o.value();
    }

    /// CHECK-START: Inlining.overridden inliner
    /// CHECK: InvokeVirtual
    /// CHECK-NOT: assumes
    static int overridden(Base b) {
        return b.value();
    }

    /// CHECK-START: Inlining.monomorphic inliner speculating
    /// CHECK: DeoptimizeIf .* deopt:inline-cache
    /// CHECK: Return #21
    /// CHECK-START: Inlining.monomorphic inliner speculating failed:inline-cache
    /// CHECK: InvokeVirtual
    /// CHECK: Phi.int .*#21
    /// CHECK-NOT: Deoptimize
    static int monomorphic(Base b) {
        return b.value();
    }

    /// CHECK-START: Inlining.polymorphicInTry inliner speculating
    /// CHECK: Phi.int #2\d #2\d
    /// CHECK-NOT: Invoke|LoadException
    static int polymorphicInTry(Base b) {
        try {
            return b.value();
        } catch (RuntimeException e) {
            return 0;
        }
    }

    /// CHECK-START: Inlining.lambda scalar_replacement
    /// CHECK: Add.int
    /// CHECK-NOT: Invoke|NewInstance
    static int lambda(int x, int y) {
        return apply(v -> v + y, x);
    }

    /// CHECK-START: Inlining.throwToCaller inliner
    /// CHECK: Return #-1
    static int throwToCaller(int x) {
        try {
            return positive(x);
        } catch (IllegalArgumentException e) {
            return -1;
        }
    }

    /// CHECK-START: Inlining.threaded inliner
    /// CHECK-COUNT: 2 If v
    /// CHECK-NOT: Phi
    static int threaded(int x) {
        if (isSmall(x)) return 5;
        return x;
    }

    /// CHECK-START: Inlining.recursive inliner
    /// CHECK-COUNT: 16 InvokeStatic
    static int recursive(int n) {
        return n < 2 ? n : recursive(n - 1) + recursive(n - 2);
    }

    static final VarHandle COUNT;
    static final MethodHandle TWICE;
    int count;

    static {
        try {
            COUNT = MethodHandles.lookup().findVarHandle(Inlining.class, "count", int.class);
            TWICE = MethodHandles.lookup().findStatic(
                Inlining.class,
                "twice",
                MethodType.methodType(int.class, int.class)
            );
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    /// CHECK-START: Inlining.varHandle prepare speculating
    /// CHECK: RawSet
    /// CHECK-NOT: Invoke
    static boolean varHandle(Inlining o) {
        return COUNT.compareAndSet(o, 0, 1);
    }

    /// CHECK-START: Inlining.methodHandle prepare speculating
    /// CHECK: Return #42
    static int methodHandle() throws Throwable {
        return (int) TWICE.invokeExact(21);
    }

    static void train() throws Throwable {
        varHandle(new Inlining());
        for (int i = 0; i < 3; i++) methodHandle();
        byHierarchy(new Only());
        for (int i = 0; i < 20; i++) {
            monomorphic(new One());
            polymorphicInTry(i % 2 == 0 ? new One() : new Two());
        }
        lambda(1, 2);
        throwToCaller(-1);
    }
}
