import java.io.*;
import java.lang.reflect.Field;
import java.nio.channels.FileChannel;
import java.util.zip.*;
import sun.misc.Unsafe;

/** Has a native work on a number of bytes, 300 times. Nothing else in it takes more fuel for more bytes. */
public class Main {

    interface Work {
        void run() throws Exception;
    }

    static Work prepare(String kind, byte[] bytes) throws Exception {
        RandomAccessFile file = new RandomAccessFile("file", "rw");
        file.write(bytes);
        switch (kind) {
            case "arraycopy":
                return () -> System.arraycopy(bytes, 0, bytes, 1, bytes.length - 1);
            case "clone":
                return () -> kept = bytes.clone();
            case "crc":
                return () -> new CRC32().update(bytes);
            case "adler":
                return () -> new Adler32().update(bytes);
            case "deflate": {
                Deflater deflater = new Deflater();
                return () -> {
                    deflater.setInput(bytes);
                    deflater.deflate(bytes);
                };
            }
            case "inflate": {
                // Empty blocks.
                for (int i = 0; i + 5 <= 5000 && i + 5 <= bytes.length; i += 5) bytes[i + 3] = bytes[i + 4] = -1;
                for (int filled = 5000; filled < bytes.length; filled *= 2) {
                    System.arraycopy(bytes, 0, bytes, filled, Math.min(filled, bytes.length - filled));
                }
                Inflater inflater = new Inflater(true);
                return () -> {
                    inflater.setInput(bytes);
                    inflater.inflate(new byte[1]);
                };
            }
            case "intern": {
                String text = "a".repeat(bytes.length);
                return () -> kept = text.intern();
            }
            case "read":
                return () -> {
                    file.seek(0);
                    file.read(bytes);
                };
            case "write":
                return () -> {
                    file.seek(0);
                    file.write(bytes);
                };
            case "force":
                return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, bytes.length)::force;
            case "setMemory": {
                Field field = Unsafe.class.getDeclaredField("theUnsafe");
                field.setAccessible(true);
                Unsafe unsafe = (Unsafe) field.get(null);
                return () -> unsafe.setMemory(bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET, bytes.length, (byte) 1);
            }
            default:
                throw new IllegalArgumentException(kind);
        }
    }

    static Object kept;

    public static void main(String[] args) throws Exception {
        Work work = prepare(args[0], new byte[Integer.parseInt(args[1])]);
        System.out.println("prepared");
        for (int i = 0; i < 300; i++) work.run();
        System.out.println("done");
    }
}
