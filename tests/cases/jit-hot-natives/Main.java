import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.TreeMap;

// Natives that compiled code reaches through stubs, on ordinary and on wrong arguments.
public class Main {

    static class Plain {

        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    static class Sheep extends Plain implements Cloneable {

        long wool = 7;
        String name = "Dolly";
    }

    static class Named {

        @Override
        public int hashCode() {
            return 5;
        }

        static Class<?> owner() {
            return java.lang.invoke.MethodHandles.lookup().lookupClass();
        }
    }

    static final TreeMap<String, Integer> FAILURES = new TreeMap<>();

    static void failed(Exception e) {
        FAILURES.merge(e.getClass().getSimpleName(), 1, Integer::sum);
    }

    static Object[] samples() {
        return new Object[] {
            new byte[] { 1, 2, 3, 4, 5 },
            new long[] { 6, 7, 8, 9 },
            new int[] { 1, 2, 3 },
            new float[3],
            new String[] { "a", "b", "c" },
            new Object[] { "d", 1, null, "e" },
            new Comparable<?>[] { 2, "f", 3 },
            new int[][] { { 1 }, { 2 } },
            "text",
            null
        };
    }

    public static void main(String[] args) {
        long hash = 0;
        Object[] arrays = samples(),
            old = new Object[400];
        int[] places = { 0, 1, 2, 0, 1, -1, Integer.MAX_VALUE };
        for (int i = 0; i < 6000; i++) {
            try {
                Object from = arrays[i % 10],
                    to = i % 3 == 0 ? arrays[(i / 10) % 10] : from;
                System.arraycopy(from, places[i % 7], to, places[(i / 7) % 7], places[(i / 49) % 7]);
            } catch (RuntimeException e) {
                failed(e);
            }
            if (i % 50 == 0) {
                hash = hash * 31 + Arrays.deepHashCode(arrays);
                arrays = samples();
            }
        }
        System.out.println(hash + " " + FAILURES);

        // Young objects that only a copy has stored in an old array must survive a collection.
        System.gc();
        for (int i = 0; i < 3000; i++) {
            Object fresh = i % 2 == 0 ? new String[] { "s" + i } : new Object[] { new int[] { i } };
            System.arraycopy(fresh, 0, old, i % 400, 1);
            hash += new byte[8000].length;
        }
        System.out.println(Arrays.deepHashCode(old));

        Plain[] herd = { new Sheep(), new Sheep(), new Sheep(), new Plain() };
        Object[] keys = { new Object(), new Named(), herd[0], Thread.State.NEW };
        int[] hashes = Arrays.stream(keys).mapToInt(Object::hashCode).toArray();
        Class<?>[] types = { int.class, String.class, long[].class, char.class, void.class, null };
        int agreed = 0,
            elements = 0;
        for (int i = 0; i < 6000; i++) {
            if (java.lang.invoke.MethodHandles.lookup().lookupClass() == Main.class && Named.owner() == Named.class) {
                agreed++;
            }
            Object key = keys[i % 4];
            synchronized (keys[i % 3]) {
                if (key.hashCode() == hashes[i % 4] && System.identityHashCode(i < 0 ? key : null) == 0) agreed++;
            }
            try {
                Sheep lamb = (Sheep) herd[i % 4].copy();
                if (lamb != herd[i % 4] && lamb.wool == 7 && lamb.name.equals("Dolly") && !Thread.holdsLock(lamb)) {
                    agreed++;
                }
                Object made = Array.newInstance(types[i % 6], (i % 11) - 1);
                elements += Array.getLength(i % 13 == 0 ? key : made) + made.getClass().getName().length();
            } catch (CloneNotSupportedException | RuntimeException e) {
                failed(e);
            }
            hash += Double.doubleToLongBits(
                StrictMath.atan2(i, 3) + StrictMath.log(i + 1) + ((i * 1.7) % 0.3) + ((i * 1.7f) % -11f)
            );
        }
        System.out.println(agreed + " " + elements + " " + hash + " " + FAILURES);
    }
}
