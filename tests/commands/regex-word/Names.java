public class Names {

    static String clean(String s) {
        return s.replaceAll("\\W", "").replaceAll("\\d", "#");
    }
}
