package java.lang;

/** What an app on Android gets as the loader of the library's classes. Having no parent, it finds just those. */
final class BootClassLoader extends ClassLoader {

    BootClassLoader() {
        super(null);
    }
}
