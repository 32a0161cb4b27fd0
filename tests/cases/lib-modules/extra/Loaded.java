package extra;

public class Loaded {

    public String name() {
        return "loaded";
    }
}
