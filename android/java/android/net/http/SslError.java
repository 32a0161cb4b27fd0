package android.net.http;

import java.security.cert.X509Certificate;
import java.util.BitSet;

/** What is wrong with a certificate. The graver an error, the higher its number. */
public class SslError {

    public static final int SSL_MAX_ERROR = 6;

    private final BitSet errors = new BitSet();
    private final SslCertificate certificate;
    private final String url;

    public SslError(int error, SslCertificate certificate) {
        this(error, certificate, "");
    }

    public SslError(int error, X509Certificate certificate) {
        this(error, certificate, "");
    }

    public SslError(int error, X509Certificate certificate, String url) {
        this(error, new SslCertificate(certificate), url);
    }

    public SslError(int error, SslCertificate certificate, String url) {
        this.certificate = certificate;
        this.url = url;
        addError(error);
    }

    public boolean addError(int error) {
        if (error < 0 || error >= SSL_MAX_ERROR) return false;
        errors.set(error);
        return true;
    }

    public boolean hasError(int error) {
        return error >= 0 && errors.get(error);
    }

    public int getPrimaryError() {
        return errors.length() - 1;
    }

    public SslCertificate getCertificate() {
        return certificate;
    }

    public String getUrl() {
        return url;
    }

    @Override
    public String toString() {
        return "primary error: " + getPrimaryError() + " certificate: " + certificate + " on URL: " + url;
    }
}
