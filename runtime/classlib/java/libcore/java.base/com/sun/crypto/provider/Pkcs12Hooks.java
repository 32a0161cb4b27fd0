package com.sun.crypto.provider;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("com.sun.crypto.provider.PKCS12PBECipherCore")
public final class Pkcs12Hooks {

    /** Derives bytes from a password, by appendix B of RFC 7292. */
    @Shadow
    public static native byte[] derive(
        char[] password,
        byte[] salt,
        int rounds,
        int length,
        int purpose,
        String digest,
        int blockLength
    );
}
