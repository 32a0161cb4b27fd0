package java.lang.module;

import java.util.Set;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.module.ModuleDescriptor")
public final class ModuleDescriptorPatch {

    /** Start-up adds our packages to the JDK's. */
    @Replace
    public Set<String> packages;
}
