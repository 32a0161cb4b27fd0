import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.concurrent.Callable;
import sun.misc.Unsafe;

public class Main {

    static class Own {

        int number = 1;
        String text;
        static long shared;
    }

    static native void nothing();

    static void attempt(String what, Callable<Object> action) {
        Object outcome;
        try {
            outcome = action.call();
        } catch (Throwable e) {
            outcome = e;
        }
        System.out.println(what + " => " + outcome);
    }

    public static void main(String[] args) throws Exception {
        Field instance = Unsafe.class.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Unsafe u = (Unsafe) instance.get(null);
        Own own = new Own();
        Field shared = Own.class.getDeclaredField("shared");
        long number = u.objectFieldOffset(Own.class.getDeclaredField("number")),
            text = u.objectFieldOffset(Own.class.getDeclaredField("text"));
        long first = Unsafe.ARRAY_BYTE_BASE_OFFSET,
            block = u.allocateMemory(12);
        byte[] bytes = { 8, 7, 6, 5, 4, 3, 2, 1 };
        String[] texts = { "a", "b" };

        attempt("own fields", () -> {
            u.putInt(own, number, 7);
            u.getAndAddLong(u.staticFieldBase(shared), u.staticFieldOffset(shared), 9);
            boolean swapped = u.compareAndSwapObject(own, text, null, "text");
            return own.number + " " + u.getObjectVolatile(own, text) + " " + swapped + " " + Own.shared;
        });
        attempt(
            "elements",
            () -> u.getLong(bytes, first) + " " + u.getObject(texts, first + Unsafe.ARRAY_OBJECT_INDEX_SCALE)
        );
        attempt("allocated", () -> {
            u.putShort(block + 10, (short) -2);
            u.copyMemory(bytes, first, null, block, 8);
            return u.getShort(block + 10) + " " + u.getByte(block + 3);
        });
        attempt("own instance", () -> ((Own) u.allocateInstance(Own.class)).number);

        attempt("header", () -> u.getInt(own, 0L));
        attempt("reference as int", () -> u.getAndSetInt(own, text, 8));
        attempt("int as reference", () -> u.getObject(own, number));
        attempt("wrong field type", () -> u.getAndSetObject(own, text, 1));
        attempt("wrong element type", () -> u.getAndSetObject(texts, first, 1));
        attempt("array length", () -> u.getAndAddInt(bytes, 8L, 100));
        attempt("past the array", () -> u.getLong(bytes, first + 1));
        attempt("far offset", () -> u.getByte(bytes, first + (1L << 32)));
        attempt("copy past the array", () -> {
            u.copyMemory(null, block, bytes, first, 9);
            return null;
        });
        attempt("past the block", () -> u.getLong(block + 12));
        attempt("reference in a block", () -> u.getObject(null, block));
        u.freeMemory(block);
        attempt("freed", () -> u.getByte(block));
        attempt("freed twice", () -> {
            u.freeMemory(block);
            return null;
        });
        attempt("heap address", () -> u.getInt(0x2000000L));
        attempt("too much", () -> u.allocateMemory(64 << 20));

        Field trusted = MethodHandles.Lookup.class.getDeclaredField("IMPL_LOOKUP");
        attempt("library field", () ->
            u.getObject("text", u.objectFieldOffset(String.class.getDeclaredField("value")))
        );
        attempt("library static", () -> u.getObject(u.staticFieldBase(trusted), u.staticFieldOffset(trusted)));
        attempt("library instance", () -> u.allocateInstance(String.class));
        attempt("library constructor", () ->
            sun.reflect.ReflectionFactory.getReflectionFactory().newConstructorForSerialization(
                MethodHandles.Lookup.class,
                MethodHandles.Lookup.class.getDeclaredConstructor(Class.class, Class.class, int.class)
            )
        );
        attempt("library fields", () ->
            sun.reflect.ReflectionFactory.getReflectionFactory().defaultReadObjectForSerialization(Integer.class)
        );

        Class<?> internal = Class.forName("jdk.internal.misc.Unsafe");
        attempt("linking", () -> jdk.internal.misc.Unsafe.getUnsafe());
        attempt("reflection", () -> internal.getMethod("getUnsafe").invoke(null));
        attempt("setAccessible", () -> {
            internal.getMethod("getUnsafe").setAccessible(true);
            return null;
        });
        attempt("through a proxy", () ->
            MethodHandleProxies.asInterfaceInstance(
                Callable.class,
                MethodHandles.insertArguments(
                    MethodHandles.lookup().unreflect(Method.class.getMethod("invoke", Object.class, Object[].class)),
                    0,
                    internal.getMethod("getUnsafe"),
                    null,
                    new Object[0]
                )
            ).call()
        );
        attempt("method handle", () ->
            MethodHandles.lookup().findStatic(internal, "getUnsafe", MethodType.methodType(internal))
        );
        attempt("private lookup", () -> MethodHandles.privateLookupIn(String.class, MethodHandles.lookup()));
        attempt("lookup in an open package", () -> MethodHandles.privateLookupIn(Unsafe.class, MethodHandles.lookup()));
        attempt("own lookup", () -> MethodHandles.privateLookupIn(Own.class, MethodHandles.lookup()).lookupClass());
        attempt("bean call", () -> new java.beans.Expression("text", "length", null).getValue());
        attempt("through a bean", () ->
            new java.beans.Expression(internal.getMethod("getUnsafe"), "setAccessible", new Object[] {
                true
            }).getValue()
        );
        attempt("own native", () -> {
            nothing();
            return null;
        });
    }
}
