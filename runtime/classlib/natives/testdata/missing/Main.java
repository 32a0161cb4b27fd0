class Gone {}

public class Main {

    public interface Greeter {
        default String greet() {
            return "default";
        }
    }

    public static class Base {

        public int shared = 3;

        public String name() {
            return "inherited";
        }
    }

    public static class App extends Base implements Greeter {

        public Gone gone;
        private int count = 2;

        public App() {}

        public App(Gone gone) {}

        public void use(Gone gone) {}

        private String use(int number) {
            return "own " + number;
        }
    }

    public static void main(String[] args) throws Exception {
        App app = App.class.getConstructor().newInstance();
        System.out.print(
            App.class.getDeclaredMethod("use", int.class).invoke(app, 1) +
                " " +
                App.class.getMethod("name").invoke(app) +
                " " +
                App.class.getMethod("greet").invoke(app) +
                " " +
                App.class.getDeclaredField("count").get(app) +
                " " +
                App.class.getField("shared").get(app)
        );
        try {
            App.class.getField("gone");
        } catch (NoClassDefFoundError e) {
            System.out.print(" " + e.getMessage());
        }
        try {
            App.class.getMethod("absent");
        } catch (NoSuchMethodException e) {
            System.out.println(" " + e.getMessage());
        }
    }
}
