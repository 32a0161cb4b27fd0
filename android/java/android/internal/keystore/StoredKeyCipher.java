package android.internal.keystore;

import android.security.keystore.KeyProperties;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherSpi;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;

/** Checks that a stored key allows a transformation, and has Conscrypt's cipher do it with the key's bytes. */
final class StoredKeyCipher extends CipherSpi {

    private final Cipher plain;
    private final boolean isRsa;
    private final String blockMode;
    private final String padding;

    StoredKeyCipher(String transformation) throws GeneralSecurityException {
        String[] parts = transformation.split("/");
        plain = Cipher.getInstance(transformation, "AndroidOpenSSL");
        isRsa = parts[0].equals("RSA");
        blockMode = parts[1];
        padding = parts[2].replace("PKCS5", "PKCS7");
    }

    private Key unlock(int mode, Key key) throws InvalidKeyException {
        KeyEntry entry = StoredKey.entryOf(key);
        if (!isRsa) KeyEntry.require(blockMode, entry.settings.blockModes, "block mode");
        KeyEntry.require(
            padding.startsWith("OAEP") ? "OAEPPadding" : padding,
            entry.settings.encryptionPaddings,
            "padding mode"
        );
        entry.beginUse(encrypts(mode) ? KeyProperties.PURPOSE_ENCRYPT : KeyProperties.PURPOSE_DECRYPT);
        return entry.key;
    }

    private static boolean encrypts(int mode) {
        return mode == Cipher.ENCRYPT_MODE || mode == Cipher.WRAP_MODE;
    }

    private void checkIv(int mode, Key key, Object parameters)
        throws InvalidKeyException, InvalidAlgorithmParameterException {
        if (
            !isRsa &&
            encrypts(mode) &&
            parameters != null &&
            StoredKey.entryOf(key).settings.randomizedEncryptionRequired
        ) {
            throw new InvalidAlgorithmParameterException("Caller-provided IV not permitted");
        }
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
        checkIv(mode, key, spec);
        if (spec == null && padding.startsWith("OAEPWith")) spec = oaep();
        plain.init(mode, unlock(mode, key), spec, random);
    }

    /** The key store masks with SHA-1, whatever digest the padding names. */
    private OAEPParameterSpec oaep() {
        String digest = padding.substring("OAEPWith".length(), padding.indexOf("And"));
        return new OAEPParameterSpec(digest, "MGF1", MGF1ParameterSpec.SHA1, PSource.PSpecified.DEFAULT);
    }

    @Override
    protected void engineInit(int mode, Key key, AlgorithmParameters parameters, SecureRandom random)
        throws InvalidKeyException, InvalidAlgorithmParameterException {
        checkIv(mode, key, parameters);
        if (parameters == null) engineInit(mode, key, random);
        else plain.init(mode, unlock(mode, key), parameters, random);
    }

    @Override
    protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
        throw new NoSuchAlgorithmException("the mode is part of the cipher's name");
    }

    @Override
    protected void engineSetPadding(String name) throws NoSuchPaddingException {
        throw new NoSuchPaddingException("the padding is part of the cipher's name");
    }

    @Override
    protected int engineGetBlockSize() {
        return isRsa ? 0 : plain.getBlockSize();
    }

    @Override
    protected int engineGetOutputSize(int length) {
        return plain.getOutputSize(length);
    }

    @Override
    protected byte[] engineGetIV() {
        return plain.getIV();
    }

    @Override
    protected AlgorithmParameters engineGetParameters() {
        return plain.getParameters();
    }

    @Override
    protected void engineUpdateAAD(byte[] input, int offset, int length) {
        plain.updateAAD(input, offset, length);
    }

    @Override
    protected void engineUpdateAAD(ByteBuffer input) {
        plain.updateAAD(input);
    }

    @Override
    protected byte[] engineUpdate(byte[] input, int offset, int length) {
        return plain.update(input, offset, length);
    }

    @Override
    protected int engineUpdate(byte[] input, int offset, int length, byte[] output, int at)
        throws ShortBufferException {
        return plain.update(input, offset, length, output, at);
    }

    @Override
    protected byte[] engineDoFinal(byte[] input, int offset, int length)
        throws IllegalBlockSizeException, BadPaddingException {
        return input == null ? plain.doFinal() : plain.doFinal(input, offset, length);
    }

    @Override
    protected int engineDoFinal(byte[] input, int offset, int length, byte[] output, int at)
        throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        return input == null ? plain.doFinal(output, at) : plain.doFinal(input, offset, length, output, at);
    }

    @Override
    protected byte[] engineWrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
        return plain.wrap(key);
    }

    @Override
    protected Key engineUnwrap(byte[] wrapped, String algorithm, int kind)
        throws InvalidKeyException, NoSuchAlgorithmException {
        return plain.unwrap(wrapped, algorithm, kind);
    }
}
