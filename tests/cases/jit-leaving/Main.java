import java.util.TreeMap;

// Each way in which compiled code hands over to the runtime in the middle of a hot loop.
public class Main {

    static class Shape {

        int sides() {
            return 3;
        }
    }

    public static class Square extends Shape {

        @Override
        int sides() {
            return 4;
        }
    }

    static Shape shape = new Shape();

    static void swapAt(int i) throws Exception {
        if (i == 15000) shape = (Shape) Class.forName("Main$Square").getConstructor().newInstance();
    }

    // A callee loads a class that breaks what the running caller assumed.
    static long countSides() throws Exception {
        long sides = 0;
        for (int i = 0; i < 20000; i++) {
            swapAt(i);
            sides += shape.sides();
        }
        return sides;
    }

    // Hot code that runs while its class is being initialised, which then fails.
    static class Doomed {

        static int count;

        static {
            for (int i = 0; i < 20000; i++) bump();
            if (count > 0) throw new IllegalStateException("counted " + count);
        }
    }

    static int bump() {
        return ++Doomed.count;
    }

    /** The lines are those of the cases in faulty. */
    static boolean startsInFaulty(StackTraceElement[] trace) {
        int line = trace[0].getLineNumber();
        return trace.length == 2 && line >= 61 && line <= 72;
    }

    static int faulty(int i, int[] ints, Object[] objects, Object thing) {
        switch (i % 6) {
            case 0:
                return ints[(i % 5) - 1];
            case 1:
                return (int) (100L / (i % 7));
            case 2:
                return ((Comparable<?>) thing).hashCode() & 1;
            case 3:
                objects[0] = thing;
                return 1;
            case 4:
                return new int[(i % 5) - 1].length;
            default:
                return thing.toString().isEmpty() ? 0 : 1;
        }
    }

    static int locked(Object lock, int depth) {
        synchronized (lock) {
            if (depth == 0) throw new IllegalArgumentException();
            return depth > 3 ? depth : locked(lock, depth - 1);
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(countSides());

        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                System.out.println(bump());
            } catch (LinkageError e) {
                System.out.println(e.getClass().getSimpleName());
            }
        }

        TreeMap<String, Integer> seen = new TreeMap<>();
        Object[] things = { "text", 1, null, new int[0], "more" };
        long total = 0;
        for (int i = 0; i < 12000; i++) {
            try {
                // The first half is all but free of faults, so the code is compiled without them.
                total += faulty(
                    i < 6000 ? (i / 420) * 420 + 1 + (i % 4) : i,
                    new int[3],
                    new String[1],
                    things[i < 6000 ? 0 : i % 5]
                );
            } catch (RuntimeException e) {
                // HotSpot leaves out the trace of an exception that is thrown often.
                StackTraceElement[] trace = e.getStackTrace();
                if (trace.length != 0 && !startsInFaulty(trace)) {
                    throw e;
                }
                seen.merge(e.getClass().getSimpleName(), 1, Integer::sum);
            }
        }
        System.out.println(total + " " + seen);

        Object lock = new Object();
        for (int i = 0; i < 8000; i++) {
            try {
                total += locked(lock, i % 9);
            } catch (IllegalArgumentException e) {
                total += Thread.holdsLock(lock) ? 1000 : 1;
            }
            if (i == 6000) System.identityHashCode(lock);
        }
        System.out.println(total);

        // More re-entries than a lock word can count.
        Object fresh = new Object();
        for (int i = 0; i < 8; i++) System.out.print(reenter(fresh, 300 * i) + " " + Thread.holdsLock(fresh) + " ");
        System.out.println();
    }

    static boolean reenter(Object lock, int depth) {
        synchronized (lock) {
            return (depth == 0 || reenter(lock, depth - 1)) && Thread.holdsLock(lock);
        }
    }
}
