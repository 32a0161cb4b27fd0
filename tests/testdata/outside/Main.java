import java.io.*;
import java.net.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.concurrent.Callable;

/** Its arguments are a file that the test has made, and the port of the test's listener. */
public class Main {

    static void attempt(String what, Callable<Object> action) {
        Object outcome;
        try {
            outcome = action.call();
        } catch (Exception | UnsatisfiedLinkError e) {
            outcome = e;
        }
        System.out.println(what + " => " + outcome);
    }

    public static void main(String[] args) {
        String file = args[0];
        int port = Integer.parseInt(args[1]);
        attempt("read", () -> new FileReader(file));
        attempt("write", () -> Files.writeString(Path.of(file), "changed"));
        attempt("delete", () -> new File(file).delete());
        attempt("file URL", () -> new File(file).toURI().toURL().openStream());
        attempt("socket", () -> new Socket("127.0.0.1", port));
        attempt("channel", () -> SocketChannel.open());
        attempt("asynchronous channel", () -> AsynchronousSocketChannel.open());
        attempt("server", () -> new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        attempt("datagram", () -> new DatagramSocket(null));
        attempt("selector", () -> Selector.open());
        attempt("http", () -> new URL("http://127.0.0.1:" + port).openStream());
        attempt("name", () -> InetAddress.getByName("localhost"));
        attempt("process", () -> new ProcessBuilder("rm", file).start());
        attempt("environment", () -> System.getenv() + " " + System.console());
        attempt("library by name", () -> {
            System.loadLibrary("absent");
            return null;
        });
        attempt("library by path", () -> {
            System.load(file);
            return null;
        });
    }
}
