import java.io.*;
import java.nio.channels.FileChannel;
import java.nio.file.*;

/** Forgets more of each thing than may be open at once. */
public class Main {

    interface Use {
        void run() throws IOException;
    }

    static void repeat(String name, int times, Use use) throws IOException {
        for (int i = 0; i < times; i++) use.run();
        System.out.println(name);
    }

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory(null),
            file = Files.write(folder.resolve("file"), new byte[1]);
        repeat("mappings", 1100, () -> {
            try (var channel = FileChannel.open(file)) {
                channel.map(FileChannel.MapMode.READ_ONLY, 0, 1);
            }
        });
        repeat("streams", 1100, () -> new FileInputStream(file.toFile()));
        repeat("channels", 1100, () -> FileChannel.open(file).map(FileChannel.MapMode.READ_ONLY, 0, 1));
        repeat("folders", 600, () -> Files.list(folder));
        repeat("deleted files", 30, () -> {
            try (var large = new RandomAccessFile(folder + "/large", "rw")) {
                large.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 10 << 20);
            }
            Files.delete(folder.resolve("large"));
        });
    }
}
