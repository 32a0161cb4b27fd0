import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.function.IntBinaryOperator;

// Reflective calls, a proxy, and method handles that are not constants.
public class Main {

    public int bias;

    public int add(int a, int b) {
        return a + b + bias;
    }

    static long round() throws Throwable {
        Constructor<Main> make = Main.class.getConstructor();
        Method add = Main.class.getMethod("add", int.class, int.class);
        Field bias = Main.class.getField("bias");
        Main shared = new Main();
        IntBinaryOperator proxy = (IntBinaryOperator) Proxy.newProxyInstance(
            Main.class.getClassLoader(),
            new Class<?>[] { IntBinaryOperator.class },
            (self, method, arguments) -> add.invoke(shared, arguments)
        );
        MethodType type = MethodType.methodType(int.class, int.class, int.class);
        MethodHandle[] handles = {
            MethodHandles.lookup().findStatic(Integer.class, "sum", type),
            MethodHandles.lookup().findStatic(Integer.class, "compare", type)
        };
        long sum = 0;
        for (int i = 0; i < 1_500_000; i++) {
            Main made = make.newInstance();
            bias.setInt(made, i);
            sum += (Integer) add.invoke(made, i, 1) + proxy.applyAsInt(i, 2) + (int) handles[i & 1].invokeExact(i, 3);
        }
        return sum;
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, Main::round);
    }
}
