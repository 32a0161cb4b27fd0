import java.io.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.concurrent.Callable;

/** Its argument is a file of the host that is not mounted. */
public class Main {

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e.toString().replaceAll("/\\S*secret", "SECRET"));
        }
    }

    public static void main(String[] args) {
        attempt(() -> Files.readString(Path.of("/data/in.txt")) + Files.readString(Path.of("embedded/e.txt")));
        attempt(() -> Files.writeString(Path.of("/out/new.txt"), "written"));
        attempt(() ->
            FileChannel.open(Path.of("/out/new.txt"), StandardOpenOption.READ, StandardOpenOption.WRITE)
                .map(FileChannel.MapMode.READ_WRITE, 0, 1)
                .put((byte) 'W')
                .position()
        );
        attempt(() -> new FileWriter("/data/in.txt"));
        attempt(() -> new File("/data/in.txt").delete());
        attempt(() -> new FileReader(args[0]));
        attempt(() -> Files.readString(Path.of("/data/../secret")));
        attempt(() -> Files.readString(Path.of("/data/link-to-secret")).length());
        attempt(() -> new String(Main.class.getResourceAsStream("/note.txt").readAllBytes()));
    }
}
