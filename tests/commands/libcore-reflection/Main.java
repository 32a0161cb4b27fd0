import dalvik.system.*;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.nio.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.*;

/** On Android setAccessible works on the library. What could break confinement must still be refused at its use. */
public class Main {

    static class Counters {

        volatile int count;
    }

    static void show(String name, Callable<Object> code) {
        try {
            System.out.println(name + ": " + code.call());
        } catch (Exception e) {
            System.out.println(name + ": " + e.getClass().getSimpleName());
        }
    }

    static <T extends AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }

    static Field field(Class<?> c, String name) throws Exception {
        try {
            return open(c.getDeclaredField(name));
        } catch (NoSuchFieldException e) {
            return field(c.getSuperclass(), name);
        }
    }

    static Object get(Object o, String name) throws Exception {
        return field(o.getClass(), name).get(o);
    }

    static Object set(Object o, String name, Object value) throws Exception {
        field(o.getClass(), name).set(o, value);
        return o;
    }

    static Object blank(Class<?> c) throws Exception {
        return ((sun.misc.Unsafe) field(sun.misc.Unsafe.class, "theUnsafe").get(null)).allocateInstance(c);
    }

    static void allowed() {
        show("read", () -> get(LocalDateTime.of(2020, 1, 2, 3, 4), "date"));
        show("read a number", () -> get(new ArrayList<>(List.of(1, 2)), "size"));
        show("read an array", () -> Arrays.toString((Object[]) get(new ArrayList<>(List.of(1, 2)), "elementData")));
        show("build as Gson does", () -> set(set(blank(LocalTime.class), "hour", (byte) 7), "minute", (byte) 5));
        show("build the framework's", () -> set(blank(android.graphics.Point.class), "x", 3));
        show("message", () -> set(new Exception("old"), "detailMessage", "new"));
        show("private constructor", () -> open(Optional.class.getDeclaredConstructor(Object.class)).newInstance("x"));
        Iterator<String> iterator = new ArrayList<>(List.of("first")).iterator();
        show("public method of a private class", () -> open(iterator.getClass().getMethod("next")).invoke(iterator));
        show("dex's classes", () -> Collections.list(new DexFile("/plugins/plugin.dex").entries()));
        show("before it is added", () -> Class.forName("extra.Plugin"));
        show("added as MultiDex does", () -> {
            ClassLoader own = Main.class.getClassLoader();
            Object[] old = (Object[]) get(get(own, "pathList"), "dexElements");
            Object[] more = (Object[]) get(
                get(new DexClassLoader("/plugins/plugin.dex", null, null, own), "pathList"),
                "dexElements"
            );
            Object[] all = Arrays.copyOf(old, old.length + 1);
            all[old.length] = more[0];
            set(get(own, "pathList"), "dexElements", all);
            return Class.forName("extra.Plugin").getClassLoader() == own;
        });
    }

    static void refused() throws Exception {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        show("a string's bytes are a copy", () -> {
            String text = new String("abc");
            ((byte[]) get(text, "value"))[0] = 'x';
            return text;
        });
        show("a type's parameters", () -> get(MethodType.methodType(void.class, String.class), "ptypes"));
        show("a string's coder", () -> set(new String("abc"), "coder", (byte) 1));
        show("a box", () -> set(1000, "value", 1));
        show("a buffer's address", () -> set(ByteBuffer.allocate(1), "address", 0L));
        show("a buffer's limit", () -> {
            field(Buffer.class, "limit").setInt(ByteBuffer.allocate(1), 99);
            return "set";
        });
        show("an updater's offset", () ->
            set(AtomicIntegerFieldUpdater.newUpdater(Counters.class, "count"), "offset", 0L)
        );
        show("a backtrace", () -> set(new Exception(), "backtrace", new int[2]));
        show("a lookup's origin", () -> set(lookup, "prevLookupClass", Object.class));
        show("the trusted lookup", () -> field(MethodHandles.Lookup.class, "IMPL_LOOKUP").get(null));
        show("the inner Unsafe", () -> field(AtomicInteger.class, "U").get(null));
        show("a shared counter", () -> field(Class.forName("java.nio.Bits"), "RESERVED_MEMORY").get(null));
        show("a wrapped collection", () -> get(Collections.unmodifiableList(new ArrayList<>()), "c"));
        show("a static", () -> {
            field(Class.forName("jdk.internal.dextab.Android"), "targetSdk").setInt(null, 0);
            return "set";
        });
        show("a setter handle", () -> lookup.unreflectSetter(field(Buffer.class, "address")));
        show("a getter handle", () -> lookup.unreflectGetter(field(String.class, "value")));
        Method getUnsafe = open(Class.forName("jdk.internal.misc.Unsafe").getMethod("getUnsafe"));
        show("an internal method", () -> getUnsafe.invoke(null));
        show("its handle", () -> lookup.unreflect(getUnsafe));
        Object inner = field(sun.misc.Unsafe.class, "theInternalUnsafe").get(null);
        show("an internal object's method", () ->
            open(inner.getClass().getMethod("getInt", long.class)).invoke(inner, 0L)
        );
        show("a lookup's constructor", () ->
            open(MethodHandles.Lookup.class.getDeclaredConstructor(Class.class)).newInstance(String.class)
        );
        show("a blank buffer", () -> blank(Class.forName("java.nio.DirectByteBuffer")));
        show("a blank loader", () -> blank(PathClassLoader.class));
        show("a private lookup", () -> MethodHandles.privateLookupIn(String.class, lookup));
        show("dex for the boot loader", () ->
            new DexFile("/plugins/plugin.dex").loadClass("extra/Plugin", null).getClassLoader().getClass()
        );
        show("closed again", () -> {
            Field year = field(LocalDate.class, "year");
            year.setAccessible(false);
            return year.get(LocalDate.EPOCH);
        });
    }

    public static void main(String[] args) throws Exception {
        allowed();
        refused();
    }
}
