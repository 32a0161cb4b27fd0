import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

public class Main {

    interface Calculator {
        long add(int a, long b);
        void fail() throws IOException;

        default String greet(String name) {
            return "hello " + name;
        }
    }

    static class Plain {

        int setByConstructor = 41;
    }

    static class Node extends Plain implements Serializable {

        static int count = 1;
        final String name;
        transient int cached = 5;
        Node next;
        double[] weights = { 1.5, -2 };

        Node(String name) {
            this.name = name;
            setByConstructor = 0;
        }

        private void readObject(ObjectInputStream in) throws Exception {
            in.defaultReadObject();
            cached = name.length();
        }
    }

    record Pair(String key, Thread.State state) implements Serializable {}

    static Object copy(Object value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    static String caller() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass().getName();
    }

    static List<String> walk(int depth) {
        if (depth > 0) return walk(depth - 1);
        return StackWalker.getInstance().walk(frames ->
            frames
                .map(f -> f.getMethodName() + ":" + f.getLineNumber())
                .distinct()
                .toList()
        );
    }

    public static void main(String[] args) throws Exception {
        Calculator calculator = (Calculator) Proxy.newProxyInstance(
            Main.class.getClassLoader(),
            new Class<?>[] { Calculator.class, Runnable.class },
            (proxy, method, values) ->
                switch (method.getName()) {
                    case "add" -> (Integer) values[0] + (Long) values[1];
                    case "greet" -> InvocationHandler.invokeDefault(proxy, method, values) + "!";
                    case "toString" -> "a proxy";
                    default -> throw new IOException(method.getName());
                }
        );
        System.out.println(
            calculator.add(2, 1L << 33) +
                " " +
                calculator +
                " " +
                Proxy.isProxyClass(calculator.getClass()) +
                " " +
                calculator.greet("you")
        );
        try {
            calculator.fail();
        } catch (IOException e) {
            System.out.println(e);
        }
        try {
            ((Runnable) calculator).run();
        } catch (UndeclaredThrowableException e) {
            System.out.println("undeclared " + e.getCause());
        }

        Node ring = new Node("first");
        ring.next = new Node("2nd");
        ring.next.next = ring;
        Node read = (Node) copy(ring);
        System.out.println(
            read.next.name +
                " " +
                (read.next.next == read) +
                " " +
                read.cached +
                " " +
                read.setByConstructor +
                Arrays.toString(read.weights)
        );
        System.out.println(ObjectStreamClass.lookup(Node.class).getSerialVersionUID());
        System.out.println(
            copy(new TreeMap<>(Map.of("k", List.of(new Pair("p", Thread.State.NEW), new java.math.BigDecimal("1.50")))))
        );
        System.out.println(((Throwable) copy(new Error("deep"))).getStackTrace()[0]);
        int base = 10;
        System.out.println(((IntUnaryOperator) copy((IntUnaryOperator & Serializable) x -> x + base)).applyAsInt(5));
        try {
            copy(new Plain());
        } catch (NotSerializableException e) {
            System.out.println(e);
        }

        Supplier<List<String>> throughLambda = () -> walk(100);
        System.out.println(
            caller() + " " + throughLambda.get() + " " + Main.class.getDeclaredMethod("walk", int.class).invoke(null, 0)
        );
    }
}
