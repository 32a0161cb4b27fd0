package com.sun.security.auth.module;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("com.sun.security.auth.module.UnixSystem")
final class UnixSystemPatch {

    @Shadow
    String username;

    @Shadow
    long uid, gid;

    @Shadow
    long[] groups;

    @Replace
    private void getUnixInfo() {
        username = Posix.OWNER_NAME;
        uid = Posix.OWNER;
        gid = Posix.OWNER;
        groups = new long[] { Posix.OWNER };
    }
}
