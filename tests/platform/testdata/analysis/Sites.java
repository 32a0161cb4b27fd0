import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** Each method calls show. Above it stands what those calls give, or "?" for one whose arguments are no constants. */
class Sites {

    static final byte[] KEY = { 1, 2 };
    static final byte[] SPOILT = { 1, 2 };
    static String variable = "before";

    static String show(Object value) {
        return java.util.Arrays.deepToString(new Object[] { value });
    }

    static String show(char c, long big, double real, boolean flag) {
        return "" + c + big + real + flag;
    }

    static String show(String text, int key) {
        return new Throwable().getStackTrace()[1].getMethodName() + (int) text.charAt(key);
    }

    static byte[] flip(byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) bytes[i] ^= 1;
        return bytes;
    }

    static String current() {
        return variable;
    }

    static void spoil(int[] numbers) {
        numbers[0] = (int) System.nanoTime();
    }

    //=> x-50000000000.5true [null]
    static void plain() {
        show('x', -5_000_000_000L, 0.5, true);
        show(null);
    }

    //=> caller55296 StringIndexOutOfBoundsException
    static void caller() {
        show("\ud800", 0);
        show("", 1);
    }

    //=> [[1, -2, 3, 4, 5, 6, 7, 8]] [[[a], null]] [[9, 0]]
    static void arrays() {
        show(new short[] { 1, -2, 3, 4, 5, 6, 7, 8 });
        show(new String[][] { { "a" }, null });
        int[] inner = new int[2];
        int[][] outer = { inner };
        outer[0][0] = 9;
        show(inner);
    }

    //=> [same] a10.0true b20.0true
    static void branches(boolean flag) {
        String same = "same";
        char c = 'a';
        long n = 1;
        if (flag) {
            c = 'b';
            n = 2;
        }
        show(same);
        show(c, n, 0, true);
    }

    //=> ? [kept]
    static void loop() {
        String kept = "kept";
        for (int i = 0; i < 3; i++) {
            show(i);
            show(kept);
        }
    }

    //=> [-13] [15]
    static void arithmetic() {
        int a = 5;
        show((byte) (((a ^ 3) * -2 - 1) | 0x100));
        show(-a >>> 28);
    }

    //=> [hi] [[inner]] [inner] [a1] [a] [[1, 2]]
    static void calls() {
        show(new String(Base64.getDecoder().decode("aGk="), StandardCharsets.UTF_8));
        show(show("inner"));
        StringBuilder text = new StringBuilder("a");
        String early = text.toString();
        show(text.append(1).toString());
        show(early);
        show(KEY);
    }

    //=> [[0, 3]] [[1, 2]]
    static void changedInPlace() {
        byte[] bytes = { 1, 2 };
        flip(bytes);
        show(bytes);
        show(flip(bytes));
    }

    //=> ? ? ? ? ? ? ?
    static void unknown(String parameter, int index) {
        variable = parameter;
        show(parameter);
        show(variable);
        show(current());
        show(System.nanoTime());
        int[] given = { 1 };
        spoil(given);
        show(given);
        int[] stored = { 1 };
        stored[index] = 2;
        show(stored);
        SPOILT[0] = 5;
        show(SPOILT);
    }

    //=> [tried] [caught]
    static void handler() {
        String caught = "caught";
        try {
            show("tried");
        } catch (RuntimeException e) {
            show(caught);
        }
    }
}
