public class Main {

    interface Shape {
        int sides();
    }

    static class Square implements Shape {

        public int sides() {
            return 4;
        }
    }

    static class Triangle implements Shape {

        public int sides() {
            return 3;
        }
    }

    static class Named {

        static int zero = Integer.parseInt("0");
    }

    static class Plugin {}

    static class Loader extends ClassLoader {

        Loader() {
            super(Main.class.getClassLoader());
        }
    }

    static int count(Shape shape) {
        return shape.sides();
    }

    public static void main(String[] args) throws Exception {
        Shape[] shapes = { new Square(), new Triangle() };
        int total = Named.class.getName().length();
        for (int i = 0; i < 200_000; i++) total += count(shapes[i / 100_000]);
        System.gc();
        new Loader().loadClass("Main$Plugin");
        try {
            Class.forName("Missing");
        } catch (ClassNotFoundException e) {
            System.out.println(total);
        }
    }
}
