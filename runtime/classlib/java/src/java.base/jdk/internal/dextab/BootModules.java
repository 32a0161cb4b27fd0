package jdk.internal.dextab;

import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import jdk.internal.access.JavaLangAccess;
import jdk.internal.access.SharedSecrets;
import jdk.internal.loader.BootLoader;
import jdk.internal.misc.VM;

/**
 * Makes the boot layer from the library's modules, all in the boot loader, and finds them for
 * ModuleFinder.ofSystem.
 */
public final class BootModules implements ModuleFinder {

    public static final BootModules FINDER = new BootModules();

    private final Map<String, ModuleReference> references = new HashMap<>();

    private BootModules() {}

    static void define() {
        for (String name : Library.modules()) {
            ModuleReference reference = new LibraryModule(name);
            FINDER.references.put(name, reference);
            BootLoader.loadModule(reference);
        }
        JavaLangAccess lang = SharedSecrets.getJavaLangAccess();
        ModuleReference baseReference = FINDER.references.get("java.base");
        Module base = lang.defineModule(null, baseReference.descriptor(), baseReference.location().get());

        Map<String, Set<String>> reads = new HashMap<>();
        for (ModuleReference reference : FINDER.references.values()) {
            Set<String> names = new HashSet<>();
            addRequired(reference.descriptor(), false, names);
            reads.put(reference.descriptor().name(), names);
        }
        Configuration configuration = SharedSecrets.getJavaLangModuleAccess().newConfiguration(FINDER, reads);
        SystemPatch.bootLayer = ModuleLayer.empty().defineModules(configuration, module -> null);
        for (String name : Library.packages("java.base", true)) {
            lang.addExports(base, name); // Ours are in no descriptor.
        }
        VM.initLevel(2);
    }

    private static void addRequired(ModuleDescriptor descriptor, boolean transitiveOnly, Set<String> names) {
        for (ModuleDescriptor.Requires required : descriptor.requires()) {
            boolean transitive = required.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE);
            if ((transitive || !transitiveOnly) && names.add(required.name())) {
                addRequired(FINDER.references.get(required.name()).descriptor(), true, names);
            }
        }
    }

    @Override
    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(references.get(Objects.requireNonNull(name)));
    }

    @Override
    public Set<ModuleReference> findAll() {
        return Set.copyOf(references.values());
    }
}
