package jdk.internal.libcore.crypto;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.Cipher;
import javax.crypto.MacSpi;

/**
 * CMAC, by RFC 4493: the last block of AES in CBC mode. Before that block is encrypted, it is mixed with one of two
 * subkeys, by whether it was whole or had to be padded.
 */
final class AesCmac extends MacSpi {

    private static final int BLOCK = 16;
    private static final int POLYNOMIAL = 0x87;

    private final Cipher aes = JdkProviders.cipher("AES/ECB/NoPadding");
    /** The last ciphertext, mixed with the bytes of the block under way. */
    private byte[] state = new byte[BLOCK];
    private int filled;

    AesCmac() throws GeneralSecurityException {}

    @Override
    protected int engineGetMacLength() {
        return BLOCK;
    }

    @Override
    protected void engineInit(Key key, AlgorithmParameterSpec spec)
        throws InvalidKeyException, InvalidAlgorithmParameterException {
        if (spec != null) throw new InvalidAlgorithmParameterException("unknown parameter type");
        aes.init(Cipher.ENCRYPT_MODE, ForwardingCipher.relabelled(key, "AES"));
        engineReset();
    }

    @Override
    protected void engineUpdate(byte input) {
        if (filled == BLOCK) {
            state = aes.update(state);
            filled = 0;
        }
        state[filled++] ^= input;
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
        for (int i = 0; i < length; i++) engineUpdate(input[offset + i]);
    }

    @Override
    protected byte[] engineDoFinal() {
        byte[] subkey = doubled(aes.update(new byte[BLOCK]));
        if (filled < BLOCK) {
            state[filled] ^= (byte) 0x80;
            subkey = doubled(subkey);
        }
        for (int i = 0; i < BLOCK; i++) state[i] ^= subkey[i];
        byte[] mac = aes.update(state);
        engineReset();
        return mac;
    }

    private static byte[] doubled(byte[] block) {
        byte[] result = new byte[BLOCK];
        for (int i = 0; i < BLOCK; i++) {
            int carry = i + 1 < BLOCK && block[i + 1] < 0 ? 1 : 0;
            result[i] = (byte) ((block[i] << 1) | carry);
        }
        if (block[0] < 0) result[BLOCK - 1] ^= (byte) POLYNOMIAL;
        return result;
    }

    @Override
    protected void engineReset() {
        state = new byte[BLOCK];
        filled = 0;
    }
}
