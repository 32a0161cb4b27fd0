// Exceptions of the program's, of the library's and of failed checks.
public class Main {

    static final class Refusal extends Exception {

        Refusal(int code) {
            super("refused " + code);
        }
    }

    static int nested(int depth, int i) throws Refusal {
        if (depth > 0) return nested(depth - 1, i) + 1;
        if (i % 3 == 0) throw new Refusal(i);
        return i;
    }

    static long round() {
        String[] numbers = { "12", "x7", "-3", "9999999999", "44" };
        int[] table = new int[10];
        long sum = 0;
        for (int i = 0; i < 100_000; i++) {
            try {
                sum += nested(5, i) + Integer.parseInt(numbers[i % 5]) + table[i % 11] + 100 / (i % 7);
            } catch (Refusal | NumberFormatException e) {
                sum += e.getMessage().length();
            } catch (ArrayIndexOutOfBoundsException | ArithmeticException e) {
                sum--;
            } finally {
                sum ^= i;
            }
        }
        return sum;
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, Main::round);
    }
}
