package com.sun.crypto.provider;

import java.security.InvalidKeyException;
import java.util.Arrays;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("com.sun.crypto.provider.DESedeCrypt")
final class DESedeCryptPatch {

    @Shadow
    private native void initChecked(boolean decrypting, String algorithm, byte[] key) throws InvalidKeyException;

    /** Android ignores a key's label, and takes two DES keys to mean that the third is the first again. */
    @Replace(keepAs = "initChecked")
    void init(boolean decrypting, String algorithm, byte[] key) throws InvalidKeyException {
        if (Android.isOn() && key.length == 16) {
            key = Arrays.copyOf(key, 24);
            System.arraycopy(key, 0, key, 16, 8);
        }
        initChecked(decrypting, Android.isOn() ? "DESede" : algorithm, key);
    }
}
