class Both {

    void main() {
        IO.println("without arguments");
    }

    void main(String[] args) {
        IO.println("with " + args.length);
    }
}

class Hidden {

    private static void main(String[] args) {}

    protected static void main() {
        IO.println("the private one is passed over");
    }
}

abstract class Base {

    void main() {
        IO.println("inherited by " + getClass().getName());
    }
}

class Derived extends Base {}

interface Greeter {
    default void main() {
        IO.println("a default method");
    }
}

class Greeting implements Greeter {}

class Closed {

    private Closed() {}

    void main() {}
}

class Failing {

    Failing() {
        throw new IllegalStateException("in the constructor");
    }

    void main() {}

    class Inner {

        void main() {}
    }
}

class Valued {

    int main() {
        return 0;
    }
}
