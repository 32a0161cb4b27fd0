package jdk.internal.libcore.crypto;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Locale;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** A block cipher in some mode. It pads by itself, since Android has more paddings, and pads in CTR mode too. */
class BlockCipher extends ForwardingCipher {

    /** The messages of a provider's exceptions, which apps log and sometimes look at. */
    enum Words {
        CONSCRYPT(
            "error:1e000065:Cipher functions:OPENSSL_internal:BAD_DECRYPT",
            "error:1e00007b:Cipher functions:OPENSSL_internal:WRONG_FINAL_BLOCK_LENGTH",
            "error:1e00006a:Cipher functions:OPENSSL_internal:DATA_NOT_MULTIPLE_OF_BLOCK_LENGTH"
        ),
        BOUNCY_CASTLE("pad block corrupted", "last block incomplete in decryption", "data not block size aligned");

        final String badPadding;
        final String shortLastBlock;
        final String notAligned;

        Words(String badPadding, String shortLastBlock, String notAligned) {
            this.badPadding = badPadding;
            this.shortLastBlock = shortLastBlock;
            this.notAligned = notAligned;
        }
    }

    private static final int DES_KEY = 8;
    private static final int FULL_TAG_BITS = 128;

    private final Words words;
    private final String algorithm;
    /** The bits that a key must have, or zero. */
    private final int keyBits;
    private String mode;
    private Padding padding;
    /** How many bytes of the block under way have come. */
    private int partial;
    /** The last block that was decrypted, which is held back since it may be the padding. */
    private byte[] held = NOTHING;

    /** The transformation is an algorithm, such as "AES" or "AES_128", and perhaps a mode and a padding. */
    BlockCipher(String transformation, Words words) throws GeneralSecurityException {
        String[] parts = transformation.split("/");
        String[] name = parts[0].split("_");
        this.words = words;
        algorithm = name[0];
        keyBits = name.length > 1 ? Integer.parseInt(name[1]) : 0;
        setMode(parts.length > 1 ? parts[1] : "ECB");
        padding = parts.length > 1 ? Padding.named(parts[2]) : Padding.PKCS7;
    }

    private void setMode(String name) throws NoSuchAlgorithmException {
        mode = name.equalsIgnoreCase("SIC") ? "CTR" : name.toUpperCase(Locale.ROOT);
        try {
            jdk = JdkProviders.cipher(algorithm + "/" + mode + "/NoPadding");
        } catch (NoSuchPaddingException e) {
            throw new NoSuchAlgorithmException("can't support mode " + name, e);
        }
    }

    @Override
    protected void engineSetMode(String name) throws NoSuchAlgorithmException {
        setMode(name);
    }

    @Override
    protected void engineSetPadding(String name) throws NoSuchPaddingException {
        padding = Padding.named(name);
        if (mode.equals("GCM") && padding != Padding.NONE) throw new NoSuchPaddingException(
            "Only NoPadding can be used with AEAD modes."
        );
    }

    @Override
    void start(Key key, AlgorithmParameterSpec spec, SecureRandom random) throws GeneralSecurityException {
        byte[] bytes = relabelled(key, algorithm).getEncoded();
        if (keyBits != 0 && bytes.length * Byte.SIZE != keyBits) throw new InvalidKeyException(
            "Unsupported key size: " + bytes.length + " bytes"
        );
        // Two DES keys mean that the third is the first again.
        if (algorithm.equalsIgnoreCase("DESede") && bytes.length == 2 * DES_KEY) bytes = joined(
            bytes,
            Arrays.copyOf(bytes, DES_KEY)
        );
        if (mode.equals("GCM") && spec instanceof IvParameterSpec iv) spec = new GCMParameterSpec(
            FULL_TAG_BITS,
            iv.getIV()
        );
        setMode(mode); // The JDK's GCM would refuse the last key and IV.
        jdk.init(direction(), new SecretKeySpec(bytes, algorithm), spec, random);
        partial = 0;
        held = NOTHING;
    }

    /** The modes CFB8 and OFB8 work on single bytes, and so on. */
    private int unit() {
        boolean hasWidth = mode.length() > 3 && (mode.startsWith("CFB") || mode.startsWith("OFB"));
        return hasWidth ? Integer.parseInt(mode.substring(3)) / Byte.SIZE : jdk.getBlockSize();
    }

    private int partialAfter(int length) {
        return (int) ((partial + (long) length) % unit());
    }

    @Override
    protected int engineGetOutputSize(int length) {
        int filler = isEncrypting && padding != Padding.NONE ? unit() - partialAfter(length) : 0;
        return held.length + jdk.getOutputSize(length) + filler;
    }

    @Override
    byte[] update(byte[] input) {
        partial = partialAfter(input.length);
        byte[] output = super.update(input);
        if (isEncrypting || padding == Padding.NONE) return output;
        output = joined(held, output);
        int released = Math.max(0, output.length - unit());
        held = Arrays.copyOfRange(output, released, output.length);
        return Arrays.copyOf(output, released);
    }

    @Override
    byte[] finish(byte[] input) throws IllegalBlockSizeException, BadPaddingException {
        int rest = partialAfter(input.length);
        byte[] earlier = held;
        partial = 0;
        held = NOTHING;
        if (isEncrypting && padding != Padding.NONE) return jdk.doFinal(joined(input, padding.make(unit() - rest)));
        boolean needsBlocks = padding != Padding.NONE || mode.equals("ECB") || mode.equals("CBC");
        if (needsBlocks && rest != 0) {
            jdk.doFinal(joined(input, new byte[unit() - rest])); // It is then ready for another message.
            throw new IllegalBlockSizeException(padding == Padding.NONE ? words.notAligned : words.shortLastBlock);
        }
        return padding == Padding.NONE ? jdk.doFinal(input) : unpadded(joined(earlier, jdk.doFinal(input)));
    }

    private byte[] unpadded(byte[] text) throws BadPaddingException {
        if (text.length == 0) return text;
        int filler = padding.lengthIn(Arrays.copyOfRange(text, text.length - unit(), text.length));
        if (filler < 0) throw new BadPaddingException(words.badPadding);
        return Arrays.copyOf(text, text.length - filler);
    }
}
