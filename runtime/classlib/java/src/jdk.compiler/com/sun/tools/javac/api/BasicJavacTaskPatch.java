package com.sun.tools.javac.api;

import com.sun.tools.javac.dextab.JobFiles;
import com.sun.tools.javac.util.Context;
import java.util.List;
import java.util.Set;
import javax.tools.JavaFileManager;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("com.sun.tools.javac.api.BasicJavacTask")
final class BasicJavacTaskPatch {

    @Shadow
    protected Context context;

    @Shadow
    private native void findPlugins(Set<List<String>> options);

    /** The runtime's own compilations have no plug-ins, and looking for some loads all of annotation processing. */
    @Replace(keepAs = "findPlugins")
    public void initPlugins(Set<List<String>> options) {
        if (!(context.get(JavaFileManager.class) instanceof JobFiles)) findPlugins(options);
    }
}
