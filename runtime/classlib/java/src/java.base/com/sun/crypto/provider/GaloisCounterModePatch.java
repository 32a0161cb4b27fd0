package com.sun.crypto.provider;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("com.sun.crypto.provider.GaloisCounterMode")
final class GaloisCounterModePatch {

    @Shadow
    private native void initWithTag(int mode, Key key, AlgorithmParameterSpec spec, SecureRandom random)
        throws GeneralSecurityException;

    /** Android takes a bare IV to mean a tag of full length. */
    @Replace(keepAs = "initWithTag")
    protected void engineInit(int mode, Key key, AlgorithmParameterSpec spec, SecureRandom random)
        throws GeneralSecurityException {
        initWithTag(
            mode,
            key,
            spec instanceof IvParameterSpec iv && Android.isOn() ? new GCMParameterSpec(128, iv.getIV()) : spec,
            random
        );
    }
}
