package jdk.internal.libcore.crypto;

import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.spec.SecretKeySpec;

/** The JDK's providers. They do the arithmetic for Android's, and each is made when it is first needed. */
public final class JdkProviders {

    private static final List<String> NAMES = List.of("SUN", "SunJCE", "SunRsaSign", "SunEC", "SunJSSE");
    private static final Map<String, Provider> MADE = new HashMap<>();

    private JdkProviders() {}

    /** Returns null if the JDK has no such provider. */
    public static synchronized Provider named(String name) {
        Provider provider = MADE.get(name);
        if (provider == null && name != null && NAMES.contains(name)) {
            provider = switch (name) {
                case "SUN" -> new sun.security.provider.Sun();
                case "SunJCE" -> new com.sun.crypto.provider.SunJCE();
                case "SunRsaSign" -> new sun.security.rsa.SunRsaSign();
                case "SunEC" -> new sun.security.ec.SunEC();
                default -> new sun.security.ssl.SunJSSE();
            };
            MADE.put(name, provider);
        }
        return provider;
    }

    /** Returns null if none has the service. */
    static Provider.Service find(String type, String algorithm) {
        for (String name : NAMES) {
            Provider.Service service = named(name).getService(type, algorithm);
            if (service != null) return service;
        }
        return null;
    }

    static Object implementation(String type, String algorithm, Object parameter) throws NoSuchAlgorithmException {
        Provider.Service service = find(type, algorithm);
        if (service == null) throw new NoSuchAlgorithmException("dextab lacks the " + type + " " + algorithm);
        return service.newInstance(parameter);
    }

    static Cipher cipher(String transformation) throws NoSuchAlgorithmException, NoSuchPaddingException {
        return Cipher.getInstance(transformation, named("SunJCE"));
    }

    static Mac hmacSha1(byte[] key) throws NoSuchAlgorithmException, InvalidKeyException {
        Mac mac = Mac.getInstance("HmacSHA1", named("SunJCE"));
        mac.init(new SecretKeySpec(key.length == 0 ? new byte[1] : key, "HmacSHA1")); // A key is padded with zeros.
        return mac;
    }
}
