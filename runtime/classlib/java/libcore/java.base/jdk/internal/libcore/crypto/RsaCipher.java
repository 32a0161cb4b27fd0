package jdk.internal.libcore.crypto;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;

/** RSA. Android's OAEP masks with the digest that the padding names, where the JDK's always masks with SHA-1. */
final class RsaCipher extends ForwardingCipher {

    private static final Pattern OAEP = Pattern.compile("OAEP(?:WITH(MD5|SHA)-?(\\d*)ANDMGF1)?PADDING");
    private static final int PKCS1_OVERHEAD = 11;

    private final boolean isBouncyCastles;
    private boolean isRaw;
    private int keyBytes;
    /** The parameters of OAEP if none are given, or null for another padding. */
    private OAEPParameterSpec oaep;

    RsaCipher(String padding, boolean isBouncyCastles) throws NoSuchPaddingException {
        this.isBouncyCastles = isBouncyCastles;
        engineSetPadding(padding);
    }

    @Override
    protected void engineSetPadding(String padding) throws NoSuchPaddingException {
        Matcher named = OAEP.matcher(padding.toUpperCase(Locale.ROOT));
        isRaw = padding.equalsIgnoreCase("NoPadding");
        oaep = null;
        if (named.matches()) {
            String digest = named.group(1) == null ? "SHA-1" : named.group(1).replace("SHA", "SHA-") + named.group(2);
            oaep = new OAEPParameterSpec(digest, "MGF1", new MGF1ParameterSpec(digest), PSource.PSpecified.DEFAULT);
        }
        try {
            jdk = JdkProviders.cipher("RSA/ECB/" + (oaep != null ? "OAEPPadding" : padding));
        } catch (NoSuchAlgorithmException e) {
            throw new NoSuchPaddingException(padding + " unavailable with RSA.");
        }
    }

    @Override
    void start(Key key, AlgorithmParameterSpec spec, SecureRandom random) throws GeneralSecurityException {
        jdk.init(direction(), key, spec != null ? spec : oaep, random);
        keyBytes = jdk.getOutputSize(0);
    }

    /** It is the most that a message can hold, or the size of a ciphertext. Apps split long messages by it. */
    @Override
    protected int engineGetBlockSize() {
        if (keyBytes == 0) throw new IllegalStateException("cipher is not initialized");
        if (!isEncrypting) return keyBytes;
        if (isRaw) return isBouncyCastles ? keyBytes - 1 : keyBytes;
        if (oaep == null) return keyBytes - PKCS1_OVERHEAD;
        try {
            return keyBytes - 2 * MessageDigest.getInstance(oaep.getDigestAlgorithm()).getDigestLength() - 2;
        } catch (NoSuchAlgorithmException e) {
            throw new ProviderException(e);
        }
    }

    /** With no padding, Bouncy Castle gives a number without its leading zeros, and Conscrypt gives all. */
    @Override
    byte[] finish(byte[] input) throws IllegalBlockSizeException, BadPaddingException {
        byte[] output = jdk.doFinal(input);
        int start = 0;
        while (isBouncyCastles && isRaw && !isEncrypting && start < output.length - 1 && output[start] == 0) start++;
        return Arrays.copyOfRange(output, start, output.length);
    }
}
