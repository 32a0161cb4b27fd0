public class Probe {

    static Object run() throws Exception {
        return ((String[]) java.util.Arrays.asList("a", "b").toArray()).length;
    }
}
