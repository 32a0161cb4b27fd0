package jdk.internal.libcore.crypto;

import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.ProviderException;
import java.security.SecureRandomSpi;
import java.util.Objects;

/** Android's "SHA1PRNG", which is the system's entropy. A seed does not make it repeat itself. */
@SuppressWarnings("serial")
final class SystemRandom extends SecureRandomSpi {

    private static InputStream source;

    @Override
    protected void engineSetSeed(byte[] seed) {
        Objects.requireNonNull(seed, "seed == null");
    }

    @Override
    protected void engineNextBytes(byte[] bytes) {
        fill(bytes);
    }

    @Override
    protected byte[] engineGenerateSeed(int length) {
        return fill(new byte[length]);
    }

    private static synchronized byte[] fill(byte[] bytes) {
        try {
            if (source == null) source = new FileInputStream("/dev/urandom");
            new DataInputStream(source).readFully(bytes);
            return bytes;
        } catch (IOException e) {
            throw new ProviderException(e);
        }
    }
}
