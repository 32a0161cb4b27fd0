package lib;

import java.lang.annotation.*;
import java.util.List;

/** What D8 rejects, or leaves no trace of. */
public class Modern {

    public final int size = 4;
    public final String label = "label";

    public sealed interface Shape permits Dot, Open {}

    public record Dot<T>(int x, List<T> tags, String... rest) implements Shape {}

    public static non-sealed class Open implements Shape {}

    public interface Work {
        void second();
        void first();
    }

    public @interface Needs {
        int z();

        int a();
    }

    @Target(ElementType.TYPE_USE)
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Typed {}

    public static class Giver {

        public @Typed String get() {
            return "";
        }
    }

    /** @deprecated by its comment alone */
    public static void old() {}
}
