package com.sun.crypto.provider;

import java.security.InvalidKeyException;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("com.sun.crypto.provider.AESCrypt")
final class AESCryptPatch {

    @Shadow
    private native void initChecked(boolean decrypting, String algorithm, byte[] key) throws InvalidKeyException;

    /** Android does not look at the algorithm that a key is labelled with. */
    @Replace(keepAs = "initChecked")
    void init(boolean decrypting, String algorithm, byte[] key) throws InvalidKeyException {
        initChecked(decrypting, Android.isOn() ? "AES" : algorithm, key);
    }
}
