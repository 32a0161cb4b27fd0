/** Failed checks in hot code, whose handlers do and do not look at the exception. */
public class Main {

    static final int[] TABLE = { 3, 1, 4, 1, 5 };
    static final Object[] THINGS = { "ab", 7, null };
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

    static int element(int i) {
        return TABLE[i];
    }

    static int inCallee(int i) {
        try {
            return element(i % 8);
        } catch (IndexOutOfBoundsException e) {
            return 9;
        }
    }

    static RuntimeException last;

    static int classOnly(int i) {
        RuntimeException earlier = null;
        int total = 0;
        for (int turn = 0; turn < 3; turn++) {
            try {
                total += element((i % 6) + turn) / (i % 4) + ((String) THINGS[i % 11 == 0 ? turn : 0]).length();
            } catch (NullPointerException e) {
                earlier = e;
            } catch (RuntimeException e) {
                total += e instanceof ArithmeticException ? 10 : e.getClass() == ClassCastException.class ? 20 : 30;
                if (e instanceof IndexOutOfBoundsException && i % 50 == 5) last = e;
            }
        }
        return total + (earlier == null ? 0 : earlier.getSuppressed().length + 100);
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
            sums[4] = sums[4] * 31 + retried(i) + classOnly(i) + (last == null ? 0 : last.getSuppressed().length + 1);
        }
        System.out.println(java.util.Arrays.toString(sums) + " " + finallies);
    }
}
