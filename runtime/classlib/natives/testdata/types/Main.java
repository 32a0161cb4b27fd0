import java.lang.annotation.*;
import java.util.List;

public class Main {

    @Retention(RetentionPolicy.RUNTIME)
    @Target({ ElementType.TYPE_USE, ElementType.TYPE_PARAMETER })
    @interface T {
        int value();
    }

    static class Sample<@T(1) X extends @T(2) Number> extends @T(3) Object {

        List<@T(4) String> @T(5) [] field;

        @T(6)
        int method(@T(7) long parameter) throws @T(8) Exception {
            return 0;
        }
    }

    record Pair(List<@T(9) String> items) {}

    public static void main(String[] args) throws Exception {
        var variable = Sample.class.getTypeParameters()[0];
        var method = Sample.class.getDeclaredMethod("method", long.class);
        System.out.println(
            "class => " +
                variable.getAnnotations()[0] +
                variable.getAnnotatedBounds()[0] +
                Sample.class.getAnnotatedSuperclass()
        );
        System.out.println("field => " + Sample.class.getDeclaredField("field").getAnnotatedType());
        System.out.println(
            "method => " +
                method.getAnnotatedReturnType() +
                method.getAnnotatedParameterTypes()[0] +
                method.getAnnotatedExceptionTypes()[0]
        );
        System.out.println("component => " + Pair.class.getRecordComponents()[0].getAnnotatedType());
        System.out.println(
            "class file => " +
                List.class.getResource("List.class") +
                " " +
                List.class.getResource("No.class") +
                " " +
                Integer.toHexString(
                    new java.io.DataInputStream(
                        ClassLoader.getSystemResourceAsStream("java/util/Map$Entry.class")
                    ).readInt()
                )
        );
    }
}
