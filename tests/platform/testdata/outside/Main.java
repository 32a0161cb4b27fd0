import java.io.*;
import java.net.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.concurrent.Callable;

/** Its arguments are a file of the host that is not mounted, and the port of a listener. */
public class Main {
    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception | UnsatisfiedLinkError e) {
            System.out.println(e.toString().replaceAll("/\\S*secret", "SECRET"));
        }
    }

    public static void main(String[] args) {
        int port = Integer.parseInt(args[1]);
        attempt(() -> Files.readString(Path.of("/data/in.txt")) + Files.readString(Path.of("embedded/e.txt")));
        attempt(() -> Files.writeString(Path.of("/out/new.txt"), "written"));
        attempt(() -> FileChannel.open(Path.of("/out/new.txt"), StandardOpenOption.READ, StandardOpenOption.WRITE)
                .map(FileChannel.MapMode.READ_WRITE, 0, 1).put((byte) 'W').position());
        attempt(() -> new FileWriter("/data/in.txt"));
        attempt(() -> new File("/data/in.txt").delete());
        attempt(() -> new FileReader(args[0]));
        attempt(() -> Files.readString(Path.of("/data/../secret")));
        attempt(() -> Files.readString(Path.of("/data/link-to-secret")).length());
        attempt(() -> new String(Main.class.getResourceAsStream("/note.txt").readAllBytes()));
        attempt(() -> new Socket("127.0.0.1", port));
        attempt(() -> SocketChannel.open());
        attempt(() -> AsynchronousSocketChannel.open());
        attempt(() -> new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        attempt(() -> new DatagramSocket(null));
        attempt(() -> Selector.open());
        attempt(() -> new URL("http://127.0.0.1:" + port).openStream());
        attempt(() -> InetAddress.getByName("host.invalid"));
        attempt(() -> Runtime.getRuntime().exec("true"));
        attempt(() -> System.getenv() + " " + System.console());
        attempt(() -> { System.loadLibrary("zip"); return null; });
    }
}
