package jdk.internal.module;

import java.lang.module.ModuleFinder;
import jdk.internal.dextab.BootModules;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.module.SystemModuleFinders")
final class SystemModuleFindersPatch {

    @Replace
    static ModuleFinder ofSystem() {
        return BootModules.FINDER;
    }
}
