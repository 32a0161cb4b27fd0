package java.lang.foreign;

import java.util.Objects;
import java.util.function.BiFunction;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.foreign.SymbolLookup")
final class SymbolLookupPatch {

    @Replace
    private static SymbolLookup libraryLookup(Object library, BiFunction<?, ?, ?> load, Arena arena) {
        Objects.requireNonNull(library);
        Objects.requireNonNull(arena);
        throw new IllegalArgumentException("Cannot open library: " + library + ": dextab loads no native libraries");
    }
}
