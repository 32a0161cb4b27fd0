import java.io.PrintWriter;
import java.net.*;
import java.nio.file.*;
import java.util.Arrays;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

public class Main {

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("ecj"),
            output = folder.resolve("Greeter.class");
        Path source = Files.writeString(
            folder.resolve("Greeter.java"),
            """
            import java.util.List;
            public class Greeter implements Runnable {
                public void run() { List.of("tab", "shell").forEach(place -> System.out.println("hello, " + place)); }
            }
            """
        );
        PrintWriter messages = new PrintWriter(System.out, true);
        String[] command = { "-17", "-proc:none", "-d", folder.toString(), source.toString() };
        System.out.println(
            BatchCompiler.compile(command, messages, messages, null) + " " + Arrays.hashCode(Files.readAllBytes(output))
        );
        try (URLClassLoader loader = new URLClassLoader(new URL[] { folder.toUri().toURL() })) {
            ((Runnable) loader.loadClass("Greeter").getConstructor().newInstance()).run();
        }
        for (Path path : new Path[] { source, output, folder }) Files.delete(path);
    }
}
