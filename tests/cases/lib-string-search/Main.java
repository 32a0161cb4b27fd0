import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;

// Comparing, searching and hashing at every length and alignment around a word.
public class Main {

    static final String[] ALPHABETS = { "ab", "\0\1a", "a\177\200\377", "a\u0101\u0161" };

    static String text(Random random, String alphabet, int length) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            text.append(alphabet.charAt(random.nextInt(8) == 0 ? random.nextInt(alphabet.length()) : 0));
        }
        return text.toString();
    }

    static char[] chars(String text, int start, int margin) {
        char[] chars = new char[text.length() + 2 * margin];
        text.getChars(start, text.length(), chars, margin);
        return chars;
    }

    public static void main(String[] args) {
        Random random = new Random(5);
        for (String alphabet : ALPHABETS) {
            int[] hashes = new int[11];
            for (int i = 0; i < 6000; i++) {
                String a = text(random, alphabet, random.nextInt(35)),
                    b = text(random, alphabet, i % 2 == 0 ? a.length() : random.nextInt(35));
                String part = text(random, alphabet, random.nextInt(4));
                int from = random.nextInt(40) - 2,
                    c = alphabet.charAt(random.nextInt(alphabet.length())) + (i % 16 == 0 ? 256 : 0);
                StringBuilder shortened = new StringBuilder(a + b);
                shortened.setLength(a.length());
                byte[] bytes = a.getBytes(StandardCharsets.UTF_8),
                    others = b.getBytes(StandardCharsets.UTF_8);
                int start = random.nextInt(bytes.length + 1),
                    count = random.nextInt(bytes.length - start + 1);
                int[] results = {
                    a.equals(b) ? 1 : 0,
                    a.compareTo(b),
                    a.hashCode(),
                    a.indexOf(c, from),
                    a.indexOf(part, from),
                    shortened.indexOf(part, from) * 64 + shortened.compareTo(new StringBuilder(b)),
                    new String(bytes, start, count, StandardCharsets.UTF_8).hashCode(),
                    Arrays.mismatch(bytes, start, bytes.length, others, 0, others.length),
                    new String(a.toCharArray(), a.length() / 5, a.length() - a.length() / 4).hashCode(),
                    Arrays.hashCode(chars(a, random.nextInt(a.length() + 1), i % 5)),
                    count < 8
                        ? 0
                        : ByteBuffer.wrap(bytes)
                              .putShort(start + 1, (short) i)
                              .getInt(start) + (int) ByteBuffer.wrap(bytes).getLong(start)
                };
                for (int k = 0; k < results.length; k++) hashes[k] = hashes[k] * 31 + results[k];
            }
            System.out.println(Arrays.toString(hashes));
        }
    }
}
