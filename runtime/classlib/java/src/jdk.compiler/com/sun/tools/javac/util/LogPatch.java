package com.sun.tools.javac.util;

import java.util.Set;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("com.sun.tools.javac.util.Log")
public final class LogPatch {

    @Shadow
    public boolean compressedOutput;

    @Shadow
    protected Set<?> recordedSourceLevelErrors;

    /**
     * Drops what javac's own pool leaves behind, which would add a note to the next job, or hold on to this one's
     * source.
     */
    public void forgetJob() {
        compressedOutput = false;
        recordedSourceLevelErrors.clear();
    }
}
