/** Failed checks in hot code, whose handlers do and do not look at the exception. */
public class Main {
    static final int[] TABLE = {3, 1, 4, 1, 5};
    static final Object[] THINGS = {"ab", 7, null};
    static int finallies;

    static int unseen(int i) {
        int progress = 0;
        try {
            progress += TABLE[i % 6];
            progress += 100 / (i % 5);
            progress += ((String) THINGS[i % 3]).length();
            Object[] strings = new String[1];
            strings[0] = i % 7 == 0 ? i : "fine";
            return progress;
        } catch (ArrayIndexOutOfBoundsException e) {
            return -1;
        } catch (ArithmeticException | ArrayStoreException e) {
            return -2 * progress;
        } catch (RuntimeException e) {
            return -3 * progress;
        }
    }

    static String seenSometimes(int i) {
        try {
            return "" + TABLE[i % 7] / (i % 4);
        } catch (RuntimeException e) {
            return i % 5 == 0 ? e.getClass().getSimpleName() : "";
        }
    }

    static int passedOn(int i) {
        try {
            try {
                return TABLE[i % 6] / (i % 4);
            } catch (ArithmeticException e) {
                return 1000;
            } finally {
                finallies++;
            }
        } catch (IllegalStateException e) {
            return 2000;
        }
    }

    static int element(int i) { return TABLE[i]; }

    static int inCallee(int i) {
        try {
            return element(i % 8);
        } catch (IndexOutOfBoundsException e) {
            return 9;
        }
    }

    static int retried(int i) {
        for (int index = i % 9; ; index -= 2) {
            try {
                synchronized (TABLE) {
                    return TABLE[index];
                }
            } catch (ArrayIndexOutOfBoundsException e) {
                if (Thread.holdsLock(TABLE)) throw new AssertionError("the lock is still held");
            }
        }
    }

    public static void main(String[] args) {
        long[] sums = new long[5];
        for (int i = 0; i < 20_000; i++) {
            sums[0] = sums[0] * 31 + unseen(i);
            sums[1] = sums[1] * 31 + seenSometimes(i).hashCode();
            try {
                sums[2] = sums[2] * 31 + passedOn(i);
            } catch (ArrayIndexOutOfBoundsException e) {
                sums[2]++;
            }
            sums[3] = sums[3] * 31 + inCallee(i);
            sums[4] = sums[4] * 31 + retried(i);
        }
        System.out.println(java.util.Arrays.toString(sums) + " " + finallies);
    }
}
