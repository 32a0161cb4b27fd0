import java.math.BigInteger;
import java.util.regex.*;

// Formatting, parsing and matching.
public class Main {

    static final Pattern ADDRESS = Pattern.compile("([a-z]+)@([a-z]+)\\.(com|org)");

    static long round() {
        long sum = 0;
        for (int i = 0; i < 15_000; i++) {
            String line = String.format("%5d user%c@site.org, %.2f more words", i, 'a' + (i % 26), i / 7.0);
            Matcher m = ADDRESS.matcher(line);
            sum += m.find() ? m.start() : -1;
            sum +=
                line.split("[ ,]+").length + line.toUpperCase().indexOf("MORE") + (long) Double.parseDouble(i + ".5");
        }
        return sum + BigInteger.valueOf(7).pow(30_000).toString().hashCode();
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, Main::round);
    }
}
