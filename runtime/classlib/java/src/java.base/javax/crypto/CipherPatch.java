package javax.crypto;

import java.security.NoSuchAlgorithmException;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("javax.crypto.Cipher")
final class CipherPatch {

    @Shadow
    private static native String[] split(String transformation) throws NoSuchAlgorithmException;

    /**
     * Takes Android's names for what the JDK's provider can do. The parts are an algorithm, then any mode and
     * padding.
     */
    @Replace(keepAs = "split")
    private static String[] tokenizeTransformation(String transformation) throws NoSuchAlgorithmException {
        String[] parts = split(transformation);
        if (parts.length == 1) return parts;
        if (parts[0].equalsIgnoreCase("RSA") && "None".equalsIgnoreCase(parts[1])) parts[1] = "ECB";
        if ("PKCS7Padding".equalsIgnoreCase(parts[2])) parts[2] = "PKCS5Padding";
        return parts;
    }
}
