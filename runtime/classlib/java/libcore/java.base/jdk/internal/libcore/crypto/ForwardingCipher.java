package jdk.internal.libcore.crypto;

import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.InvalidParameterSpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherSpi;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** A cipher that has one of the JDK's do its work. A subclass starts that one, and may change what goes in and out. */
abstract class ForwardingCipher extends CipherSpi {

    static final byte[] NOTHING = {};

    private static final List<Class<? extends AlgorithmParameterSpec>> SPECS = List.of(
        GCMParameterSpec.class,
        OAEPParameterSpec.class,
        PBEParameterSpec.class,
        IvParameterSpec.class
    );

    Cipher jdk;
    boolean isEncrypting;

    /** Sets and starts the JDK's cipher. The parameters may be null. */
    abstract void start(Key key, AlgorithmParameterSpec spec, SecureRandom random) throws GeneralSecurityException;

    byte[] update(byte[] input) {
        return input.length == 0 ? NOTHING : Objects.requireNonNullElse(jdk.update(input), NOTHING);
    }

    byte[] finish(byte[] input) throws IllegalBlockSizeException, BadPaddingException {
        return jdk.doFinal(input);
    }

    final int direction() {
        return isEncrypting ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE;
    }

    /** Android does not look at the algorithm that a key is labelled with, and the JDK does. */
    static SecretKeySpec relabelled(Key key, String algorithm) throws InvalidKeyException {
        if (!(key instanceof SecretKey)) throw new InvalidKeyException("Only SecretKey is supported");
        byte[] bytes = key.getEncoded();
        if (bytes == null || bytes.length == 0) throw new InvalidKeyException("key.getEncoded() == null");
        return new SecretKeySpec(bytes, algorithm);
    }

    static byte[] joined(byte[] first, byte[] second) {
        byte[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    @Override
    protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
        if (!mode.equalsIgnoreCase("ECB") && !mode.equalsIgnoreCase("NONE")) throw new NoSuchAlgorithmException(
            "can't support mode " + mode
        );
    }

    @Override
    protected void engineSetPadding(String padding) throws NoSuchPaddingException {
        if (!padding.equalsIgnoreCase("NoPadding")) throw new NoSuchPaddingException(
            "Padding " + padding + " unknown."
        );
    }

    @Override
    protected int engineGetBlockSize() {
        return jdk.getBlockSize();
    }

    @Override
    protected int engineGetOutputSize(int length) {
        return jdk.getOutputSize(length);
    }

    @Override
    protected byte[] engineGetIV() {
        return jdk.getIV();
    }

    @Override
    protected AlgorithmParameters engineGetParameters() {
        return jdk.getParameters();
    }

    @Override
    protected void engineInit(int mode, Key key, SecureRandom random) throws InvalidKeyException {
        try {
            engineInit(mode, key, (AlgorithmParameterSpec) null, random);
        } catch (InvalidAlgorithmParameterException e) {
            throw new InvalidKeyException(e.getMessage(), e);
        }
    }

    @Override
    protected void engineInit(int mode, Key key, AlgorithmParameterSpec spec, SecureRandom random)
        throws InvalidKeyException, InvalidAlgorithmParameterException {
        isEncrypting = mode == Cipher.ENCRYPT_MODE || mode == Cipher.WRAP_MODE;
        try {
            start(key, spec, random);
        } catch (InvalidKeyException | InvalidAlgorithmParameterException e) {
            throw e;
        } catch (GeneralSecurityException e) {
            throw new ProviderException(e);
        }
    }

    @Override
    protected void engineInit(int mode, Key key, AlgorithmParameters parameters, SecureRandom random)
        throws InvalidKeyException, InvalidAlgorithmParameterException {
        engineInit(mode, key, parameters == null ? null : specOf(parameters), random);
    }

    private static AlgorithmParameterSpec specOf(AlgorithmParameters parameters)
        throws InvalidAlgorithmParameterException {
        for (Class<? extends AlgorithmParameterSpec> kind : SPECS) {
            try {
                return parameters.getParameterSpec(kind);
            } catch (InvalidParameterSpecException ofAnotherKind) {
                // The next kind may fit.
            }
        }
        throw new InvalidAlgorithmParameterException("can't handle parameter " + parameters);
    }

    private static byte[] part(byte[] input, int offset, int length) {
        return input == null ? NOTHING : Arrays.copyOfRange(input, offset, offset + length);
    }

    private static int put(byte[] result, byte[] output, int offset) throws ShortBufferException {
        if (result.length > output.length - offset) throw new ShortBufferException(
            "output buffer too short for input."
        );
        System.arraycopy(result, 0, output, offset, result.length);
        return result.length;
    }

    @Override
    protected void engineUpdateAAD(byte[] input, int offset, int length) {
        jdk.updateAAD(input, offset, length);
    }

    @Override
    protected void engineUpdateAAD(ByteBuffer input) {
        jdk.updateAAD(input);
    }

    @Override
    protected byte[] engineUpdate(byte[] input, int offset, int length) {
        return update(part(input, offset, length));
    }

    @Override
    protected int engineUpdate(byte[] input, int offset, int length, byte[] output, int outputOffset)
        throws ShortBufferException {
        return put(engineUpdate(input, offset, length), output, outputOffset);
    }

    @Override
    protected byte[] engineDoFinal(byte[] input, int offset, int length)
        throws IllegalBlockSizeException, BadPaddingException {
        return finish(part(input, offset, length));
    }

    /** The size of a ciphertext is known, so a buffer that is too short for it is refused before any input is taken. */
    @Override
    protected int engineDoFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
        throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        if (isEncrypting && engineGetOutputSize(length) > output.length - outputOffset) throw new ShortBufferException(
            "output buffer too short for input."
        );
        return put(engineDoFinal(input, offset, length), output, outputOffset);
    }

    @Override
    protected byte[] engineWrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
        byte[] bytes = key.getEncoded();
        if (bytes == null) throw new InvalidKeyException("Cannot wrap key, null encoding.");
        try {
            return finish(bytes);
        } catch (BadPaddingException e) {
            throw new IllegalBlockSizeException(e.getMessage());
        }
    }

    @Override
    protected Key engineUnwrap(byte[] wrapped, String algorithm, int kind)
        throws InvalidKeyException, NoSuchAlgorithmException {
        try {
            return decodeKey(kind, algorithm, finish(wrapped));
        } catch (IllegalBlockSizeException | BadPaddingException | InvalidKeySpecException e) {
            throw new InvalidKeyException(e);
        }
    }

    /** The kind is one of Cipher's constants for keys. */
    static Key decodeKey(int kind, String algorithm, byte[] bytes)
        throws NoSuchAlgorithmException, InvalidKeySpecException {
        return switch (kind) {
            case Cipher.PUBLIC_KEY -> KeyFactory.getInstance(algorithm).generatePublic(new X509EncodedKeySpec(bytes));
            case Cipher.PRIVATE_KEY -> KeyFactory.getInstance(algorithm).generatePrivate(
                new PKCS8EncodedKeySpec(bytes)
            );
            default -> new SecretKeySpec(bytes, algorithm);
        };
    }
}
