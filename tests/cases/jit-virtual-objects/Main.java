import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

// Objects that the compiler replaces by scalars, and must make after all when a rare path lets
// them escape, or when the thread is paused.
public class Main {

    static final class Cell {

        byte small;
        char letter;
        boolean flag;
        long wide;
        double real;
        float single;
        Cell next;
        Object any;

        @Override
        public String toString() {
            return (
                small +
                " " +
                (int) letter +
                " " +
                flag +
                " " +
                wide +
                " " +
                real +
                " " +
                single +
                " " +
                (any != null) +
                " (" +
                next +
                ")"
            );
        }
    }

    record Vec(double x, double y) {
        Vec plus(Vec o) {
            return new Vec(x + o.x, y + o.y);
        }
    }

    static Object escaped;
    static final int RARE = 19_999;

    static long nested(int i) {
        Cell outer = new Cell(),
            inner = new Cell();
        outer.next = inner;
        outer.small = (byte) i;
        outer.letter = (char) -i;
        outer.flag = i % 2 == 1;
        outer.any = "text";
        inner.wide = i * 0x1_0000_0001L;
        inner.real = -0.0;
        inner.single = i / 4f;
        if (i == RARE) {
            inner.wide++;
            System.out.println(outer + " " + (outer.next == inner));
        }
        return outer.small + outer.letter + outer.next.wide;
    }

    static int helper(int[] counts, Cell shared, int i) {
        counts[1] += i;
        if (i == RARE) escaped = new Object[] { counts, shared };
        shared.small++;
        return counts[0];
    }

    static int sharedBetweenFrames(int i) {
        int[] counts = { 7, 8, 9 };
        Cell cell = new Cell();
        int result = helper(counts, cell, i);
        counts[2] = -1;
        if (escaped instanceof Object[] both) {
            escaped = null;
            System.out.println((both[0] == counts) + " " + (both[1] == cell) + " " + ((int[]) both[0])[2] + " " + cell);
        }
        return result + counts[1] + cell.small;
    }

    static int thrownPast(int i) {
        Cell cell = new Cell();
        try {
            cell.wide = 5;
            cell.wide = 100 / (RARE - i);
        } catch (ArithmeticException e) {
            System.out.println("kept " + cell.wide);
        }
        return (int) cell.wide;
    }

    static int captured(int i) {
        int[] box = { i };
        IntSupplier next = () -> box[0] == RARE + 1 ? String.valueOf(box[0]).length() : box[0]++;
        return next.getAsInt() + next.getAsInt() + box[0];
    }

    @SuppressWarnings("removal")
    static long boxed(int i) {
        Integer small = i % 100,
            large = i,
            distinct = new Integer(i % 100);
        Long wide = (long) -i % 128,
            huge = (long) i << 32;
        if (i == RARE) {
            Integer alias = large;
            System.out.println(
                (small == Integer.valueOf(99)) +
                    " " +
                    (large == alias) +
                    " " +
                    (distinct == small) +
                    " " +
                    (wide == Long.valueOf(wide.longValue())) +
                    " " +
                    huge
            );
        }
        return small + large + distinct + wide + huge;
    }

    static double carried(int i) {
        Vec v = new Vec(i, 1),
            previous = new Vec(0, 0);
        Long count = 0L;
        Cell first = new Cell(),
            cell = i % 2 == 0 ? first : new Cell(),
            own = new Cell();
        for (int k = 0; k < i % 7; k++) {
            if (k != 2) v = v.plus(new Vec(k, v.x()));
            if (k == 1) {
                Cell next = new Cell();
                next.small = (byte) (own.small + i);
                own = next;
            }
            own.small += 100;
            count++;
            cell.wide++;
            if (i == RARE + 5 && k == 3) {
                System.out.println(v + " " + own + " " + (count == Long.valueOf(4)) + " " + (cell == first));
            }
        }
        Vec last = new Vec(1, 1);
        for (int k = 0; k < i % 3; k++) {
            previous = last;
            last = last.plus(previous);
        }
        return v.y() + count + first.wide + own.small + previous.x() + last.y();
    }

    // Collections and thread switches come while the iterator and the accumulator are virtual.
    static double longLoop(List<Vec> list) {
        Cell total = new Cell();
        for (int round = 0; round < 3000; round++) {
            for (Vec v : list) {
                Vec moved = v.plus(new Vec(round, 1));
                total.real += moved.x() * moved.y();
                total.small++;
            }
            escaped = new byte[4096];
        }
        return total.real + total.small;
    }

    public static void main(String[] args) throws InterruptedException {
        long hash = 0;
        for (int i = 0; i < RARE + 50; i++) {
            hash =
                hash * 31 +
                nested(i) +
                sharedBetweenFrames(i) +
                thrownPast(i) +
                captured(i) +
                boxed(i) +
                (long) carried(i);
        }
        System.out.println(hash);

        List<Vec> list = new ArrayList<>();
        for (int i = 0; i < 100; i++) list.add(new Vec(i, -i));
        double[] result = new double[1];
        Thread thread = new Thread(() -> result[0] = longLoop(list));
        thread.start();
        double own = longLoop(list);
        thread.join();
        System.out.println(own + " " + result[0]);
    }
}
