package java.security;

import java.security.spec.AlgorithmParameterSpec;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.security.SignatureSpi")
public final class SignatureSpiHooks {

    @Shadow
    public native void engineSetParameter(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException;
}
