import java.io.*;
import java.nio.file.*;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

// Eclipse's compiler, on a class of 300 methods.
public class Main {

    static final String METHOD = """
    static int m%1$d(List<String> words, Map<String, Integer> weights) {
        int sum = 0;
        for (String word : words) {
            if (word.length() > %1$d) sum += weights.getOrDefault(word, 1);
            else sum += words.stream().map(String::length).reduce(0, Integer::sum);
        }
        return sum;
    }
    """;

    static long round() throws IOException {
        StringBuilder text = new StringBuilder("import java.util.*; public class Many {");
        for (int i = 0; i < 300; i++) text.append(METHOD.formatted(i));
        Path folder = Files.createTempDirectory("ecj"),
            source = Files.writeString(folder.resolve("Many.java"), text + "}"),
            output = folder.resolve("Many.class");
        PrintWriter messages = new PrintWriter(System.out, true);
        BatchCompiler.compile(
            new String[] { "-17", "-proc:none", "-d", folder.toString(), source.toString() },
            messages,
            messages,
            null
        );
        long size = Files.size(output);
        for (Path path : new Path[] { source, output, folder }) Files.delete(path);
        return size;
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, Main::round);
    }
}
