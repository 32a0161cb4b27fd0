package jdk.internal.dextab;

import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;

/**
 * Finds and calls a program's main method, by the rules of the language (JLS 12.1.4) and with the messages of the java
 * command. Unlike reflection, it loads no type that another method names, since an app may lack those.
 */
final class Launcher {

    /** Says why the program cannot start. */
    @SuppressWarnings("serial")
    static final class Refusal extends Exception {

        Refusal(String reason) {
            super(reason);
        }
    }

    private static final String WITH_ARGUMENTS = "([Ljava/lang/String;)V";
    private static final String WITHOUT_ARGUMENTS = "()V";

    private final Class<?> mainClass;

    Launcher(String name) throws Refusal {
        try {
            mainClass = Definitions.loadFromApplication(name);
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            throw new Refusal("Could not find or load main class " + name + "\nCaused by: " + e);
        } catch (LinkageError e) {
            throw new Refusal("LinkageError occurred while loading main class " + name + "\n\t" + e);
        }
    }

    void launch(String[] args) throws Refusal, InstantiationException {
        int main = findMain();
        int constructor = Modifier.isStatic(Members.methodFlags(main)) ? 0 : findConstructor(main);
        Unsafe.getUnsafe().ensureClassInitialized(mainClass);
        Object receiver = null;
        if (constructor != 0) {
            receiver = Unsafe.getUnsafe().allocateInstance(mainClass);
            Invoker.invokeInt(constructor, receiver, null, null);
        }
        Invoker.invokeInt(main, receiver, new Object[] { args }, null);
    }

    private int findMain() throws Refusal {
        int main = findMain(mainClass, WITH_ARGUMENTS);
        if (!isCallable(main)) {
            main = findMain(mainClass, WITHOUT_ARGUMENTS);
        }
        if (!isCallable(main)) {
            throw new Refusal(
                "Main method not found in class " +
                    mainClass.getName() +
                    ", please define the main method as:\n" +
                    "   public static void main(String[] args)\n" +
                    "or a JavaFX application class must extend javafx.application.Application"
            );
        }
        return main;
    }

    /** Returns a method that a type declares or inherits, or zero. */
    private static int findMain(Class<?> type, String descriptor) {
        for (Class<?> c = type; c != null; c = c.getSuperclass()) {
            int main = Members.findMethod(c, "main", descriptor);
            if (main != 0) {
                return main;
            }
        }
        for (Class<?> c = type; c != null; c = c.getSuperclass()) {
            for (Class<?> implemented : c.getInterfaces()) {
                int main = findMain(implemented, descriptor);
                if (isCallable(main) && !Modifier.isStatic(Members.methodFlags(main))) {
                    return main;
                }
            }
        }
        return 0;
    }

    private static boolean isCallable(int method) {
        return method != 0 && !Modifier.isPrivate(Members.methodFlags(method));
    }

    private int findConstructor(int main) throws Refusal {
        String name = Members.methodOwner(main).getName();
        if (Modifier.isAbstract(mainClass.getModifiers())) {
            throw new Refusal("abstract class " + name + " can not be instantiated\nplease use a concrete class");
        }
        if (!Modifier.isStatic(mainClass.getModifiers()) && mainClass.isMemberClass()) {
            throw new Refusal(
                "non-static inner class " +
                    name +
                    " constructor can not be invoked \n" +
                    "make inner class static or move inner class out to separate source file"
            );
        }
        int constructor = Members.findMethod(mainClass, "<init>", "()V");
        if (!isCallable(constructor)) {
            throw new Refusal(
                "no non-private zero argument constructor found in class " +
                    name +
                    "\n" +
                    "remove private from existing constructor or define as:\n   public " +
                    name +
                    "()"
            );
        }
        return constructor;
    }
}
