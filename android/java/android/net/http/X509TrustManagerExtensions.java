package android.net.http;

import java.lang.reflect.Method;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.X509TrustManager;

/** Checks a server's chain for a host. The trust manager is the system's, or an app's with a method for that. */
public class X509TrustManagerExtensions {

    private final X509TrustManager manager;
    /** Null for the system's manager. */
    private final Method check;

    public X509TrustManagerExtensions(X509TrustManager manager) throws IllegalArgumentException {
        this.manager = manager;
        Class<?> c = manager.getClass();
        try {
            check =
                c.getClassLoader() == null
                    ? null
                    : c.getMethod("checkServerTrusted", X509Certificate[].class, String.class, String.class);
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(
                "Required method checkServerTrusted(X509Certificate[], String, String) missing"
            );
        }
    }

    @SuppressWarnings("unchecked")
    public List<X509Certificate> checkServerTrusted(X509Certificate[] chain, String authType, String host)
        throws CertificateException {
        if (check == null) {
            manager.checkServerTrusted(chain, authType);
            return List.of(chain);
        }
        try {
            return (List<X509Certificate>) check.invoke(manager, chain, authType, host);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof CertificateException refusal) throw refusal;
            throw new CertificateException("checkServerTrusted failed", e);
        }
    }

    /** The user has added none. */
    public boolean isUserAddedCertificate(X509Certificate certificate) {
        return false;
    }

    public boolean isSameTrustConfiguration(String host, String otherHost) {
        return true;
    }
}
