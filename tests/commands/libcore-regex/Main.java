import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Each line of cases.txt is a pattern, a tab and a text. The expected output is that of ICU 72. */
public class Main {

    public static void main(String[] args) throws Exception {
        for (String line : Files.readAllLines(Path.of("cases.txt"))) {
            String[] parts = line.split("\t");
            try {
                System.out.println(parts[0] + "\t" + Pattern.compile(parts[0]).matcher(parts[1]).replaceAll("<$0>"));
            } catch (PatternSyntaxException e) {
                System.out.println(parts[0] + "\trefused");
            }
        }
    }
}
