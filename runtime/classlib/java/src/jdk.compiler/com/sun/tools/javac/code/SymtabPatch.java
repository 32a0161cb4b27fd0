package com.sun.tools.javac.code;

import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.ModuleSymbol;
import com.sun.tools.javac.code.Symbol.PackageSymbol;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.Name;
import java.util.LinkedHashMap;
import java.util.Map;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("com.sun.tools.javac.code.Symtab")
public final class SymtabPatch {

    @Shadow
    private Map<Name, Map<ModuleSymbol, ClassSymbol>> classes;

    @Shadow
    private Map<Name, Map<ModuleSymbol, PackageSymbol>> packages;

    @Shadow
    public ModuleSymbol unnamedModule;

    @Shadow
    private native void addRootPackageFor(ModuleSymbol module);

    /**
     * Drops every class and package of the sources and the class path, so that the next compilation sees none of
     * them.
     */
    public void forgetUnnamedModule() {
        for (var byModule : classes.values()) byModule.remove(unnamedModule);
        for (var byModule : packages.values()) byModule.remove(unnamedModule);
        unnamedModule.enclosedPackages = List.nil();
        unnamedModule.visiblePackages = new LinkedHashMap<>();
        addRootPackageFor(unnamedModule);
    }
}
