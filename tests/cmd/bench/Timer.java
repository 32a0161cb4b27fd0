import java.lang.reflect.Method;

/**
 * Prints, for each method that it is given, the shortest time of its first call. With the tier jit that is the time to
 * compile and install it. Each round has a loader of its own, and so new methods.
 */
public class Timer {

    public static void main(String[] args) throws Exception {
        long[] best = new long[args.length];
        for (int round = 0; round < Integer.parseInt(args[0]); round++) {
            ClassLoader loader = (ClassLoader) Class.forName("dalvik.system.PathClassLoader")
                .getConstructor(String.class, ClassLoader.class)
                .newInstance(System.getProperty("java.class.path"), null);
            Class<?> main = Class.forName("Main", true, loader);
            Class.forName("java.lang.RuntimeException", true, loader);
            for (int i = 1; i < args.length; i++) {
                Method method = main.getMethod(args[i], main, int[].class, int.class, int.class);
                long start = System.nanoTime();
                method.invoke(null, null, null, 0, 0);
                long took = System.nanoTime() - start;
                best[i] = round == 0 ? took : Math.min(best[i], took);
            }
        }
        for (int i = 1; i < args.length; i++) System.out.println(best[i]);
    }
}
