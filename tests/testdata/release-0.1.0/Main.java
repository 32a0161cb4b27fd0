import java.util.Map;
import java.util.TreeMap;

/** Is hot in parts of the library that later versions of Java have changed or removed. */
public class Main {

    public static int twice(int n) {
        return 2 * n;
    }

    public static void main(String[] args) throws Exception {
        Map<String, Integer> counts = new TreeMap<>();
        for (int i = 0; i < 3000; i++) {
            int doubled = (Integer) Main.class.getMethod("twice", int.class).invoke(null, i);
            counts.merge(String.format("%.1f", (doubled % 6) / 4.0), 1, Integer::sum);
        }
        System.out.println(counts);
    }
}
