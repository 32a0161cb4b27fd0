package jdk.internal.libcore.crypto;

import java.nio.charset.StandardCharsets;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.SecretKey;
import javax.crypto.interfaces.PBEKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.RC2ParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** A cipher whose key and IV come from a password. A salt in the key counts before one in the parameters. */
final class PasswordCipher extends ForwardingCipher {

    private final PasswordScheme scheme;
    private final ForwardingCipher inner;
    private PBEParameterSpec used;

    PasswordCipher(PasswordScheme scheme) throws GeneralSecurityException {
        this.scheme = scheme;
        inner =
            scheme.ivBytes() == 0
                ? new StreamCipher("ARC4")
                : new BlockCipher(scheme.cipher() + "/CBC/PKCS5Padding", BlockCipher.Words.BOUNCY_CASTLE);
        jdk = inner.jdk;
    }

    @Override
    protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
        inner.engineSetMode(mode);
    }

    @Override
    protected void engineSetPadding(String padding) throws NoSuchPaddingException {
        inner.engineSetPadding(padding);
    }

    @Override
    void start(Key key, AlgorithmParameterSpec spec, SecureRandom random) throws GeneralSecurityException {
        used = spec instanceof PBEParameterSpec given ? given : null;
        byte[] bytes = keyBytes(key);
        byte[] iv = null;
        if (key instanceof PasswordKey salted && salted.derived() != null) {
            iv = Arrays.copyOfRange(salted.derived(), bytes.length, salted.derived().length);
        } else if (used != null) {
            byte[] derived = scheme.derive(
                passwordOf(key),
                used.getSalt(),
                used.getIterationCount(),
                scheme.keyBytes()
            );
            bytes = Arrays.copyOf(derived, scheme.keyBytes());
            iv = Arrays.copyOfRange(derived, bytes.length, derived.length);
        } else if (key instanceof PasswordKey || scheme.kind() == PasswordScheme.Kind.PKCS12) {
            throw new InvalidAlgorithmParameterException("PBE requires PBE parameters to be set.");
        }
        if (used != null) spec = used.getParameterSpec();
        if (spec instanceof IvParameterSpec given) iv = given.getIV();
        inner.engineInit(direction(), new SecretKeySpec(bytes, scheme.cipher()), parameters(bytes, iv), random);
        jdk = inner.jdk;
    }

    private static byte[] keyBytes(Key key) throws InvalidKeyException {
        if (!(key instanceof SecretKey)) throw new InvalidKeyException("Only SecretKey is supported");
        return key.getEncoded();
    }

    /** The JDK's own keys for passwords encode them as UTF-8. */
    private static char[] passwordOf(Key key) {
        return key instanceof PBEKey password
            ? password.getPassword()
            : new String(key.getEncoded(), StandardCharsets.UTF_8).toCharArray();
    }

    private AlgorithmParameterSpec parameters(byte[] key, byte[] iv) {
        if (iv == null || iv.length == 0 || scheme.ivBytes() == 0) return null;
        return scheme.cipher().equals("RC2")
            ? new RC2ParameterSpec(key.length * Byte.SIZE, iv)
            : new IvParameterSpec(iv);
    }

    @Override
    protected AlgorithmParameters engineGetParameters() {
        if (used == null) return inner.engineGetParameters();
        try {
            AlgorithmParameters parameters = AlgorithmParameters.getInstance(scheme.name());
            parameters.init(used);
            return parameters;
        } catch (GeneralSecurityException e) {
            throw new ProviderException(e);
        }
    }

    @Override
    protected int engineGetOutputSize(int length) {
        return inner.engineGetOutputSize(length);
    }

    @Override
    byte[] update(byte[] input) {
        return inner.update(input);
    }

    @Override
    byte[] finish(byte[] input) throws IllegalBlockSizeException, BadPaddingException {
        return inner.finish(input);
    }
}
