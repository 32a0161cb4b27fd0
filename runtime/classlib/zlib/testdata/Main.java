import java.io.*;
import java.util.*;
import java.util.zip.Deflater;

/** Writes random jobs for a Deflater, each with the bytes that it gave. */
public class Main {

    static final Random random = new Random(1);

    static byte[] sample() {
        byte[] data = new byte[random.nextInt(1 << random.nextInt(19))];
        int kind = random.nextInt(4),
            alphabet = 1 + random.nextInt(256),
            repeats = random.nextInt(40);
        for (int i = 0; i < data.length; ) {
            if (i > 0 && kind > 1 && random.nextInt(100) < repeats) {
                int from = i - 1 - random.nextInt(Math.min(i, 1 << random.nextInt(17)));
                for (int n = random.nextInt(1 << random.nextInt(10)); n > 0 && i < data.length; n--) data[i++] = data[
                    from++
                ];
            } else {
                data[i++] = (byte) (
                    kind % 2 == 0 ? random.nextInt(alphabet) : Math.log(random.nextDouble()) * (1.5 + repeats / 8.0)
                );
            }
        }
        return data;
    }

    static void write(DataOutputStream out, byte[] data) throws IOException {
        out.writeInt(data.length);
        out.write(data);
    }

    public static void main(String[] args) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(System.out))) {
            for (int job = Integer.parseInt(args[0]); job > 0; job--) {
                int level = 1 + random.nextInt(9),
                    strategy = Math.max(random.nextInt(6) - 3, 0),
                    raw = random.nextInt(2);
                int room = 16 << random.nextInt(12),
                    parts = 1 + random.nextInt(3);
                for (int n : new int[] { level, strategy, raw, room, parts }) out.writeInt(n);
                Deflater deflater = new Deflater(level, raw == 1);
                byte[] buffer = new byte[room],
                    dictionary = random.nextInt(4) == 0 ? sample() : new byte[0];
                if (strategy != 0) {
                    deflater.setStrategy(strategy);
                    deflater.deflate(buffer);
                }
                write(out, dictionary);
                if (dictionary.length > 0) deflater.setDictionary(dictionary);
                var packed = new ByteArrayOutputStream();
                while (parts-- > 0) {
                    byte[] data = sample();
                    int flush = parts == 0 ? 4 : new int[] { 0, 2, 3 }[random.nextInt(3)],
                        n;
                    out.writeInt(flush);
                    write(out, data);
                    deflater.setInput(data);
                    if (parts == 0) deflater.finish();
                    do {
                        packed.write(buffer, 0, (n = deflater.deflate(buffer, 0, room, flush % 4)));
                    } while (n == room);
                }
                write(out, packed.toByteArray());
                deflater.end();
            }
        }
    }
}
