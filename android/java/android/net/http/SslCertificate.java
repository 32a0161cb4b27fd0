package android.net.http;

import android.os.Bundle;
import java.io.ByteArrayInputStream;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of a certificate that are shown to a user. */
public class SslCertificate {

    private static final String DATE_FORM = "yyyy-MM-dd HH:mm:ssZ";
    /** One attribute of a distinguished name. Its value is in quotes, or runs to a separator that is not escaped. */
    private static final Pattern ATTRIBUTE = Pattern.compile("([\\w.]+) *= *(?:\"([^\"]*)\"|((?:\\\\.|[^,+;\\\\])*+))");

    public class DName {

        private final String name;

        public DName(String name) {
            this.name = Objects.toString(name, "");
        }

        private String find(String type) {
            Matcher attribute = ATTRIBUTE.matcher(name);
            while (attribute.find()) {
                if (!attribute.group(1).equalsIgnoreCase(type)) continue;
                return attribute.group(2) != null
                    ? attribute.group(2)
                    : attribute.group(3).replaceAll("\\\\(.)", "$1").trim();
            }
            return "";
        }

        public String getDName() {
            return name;
        }

        public String getCName() {
            return find("CN");
        }

        public String getOName() {
            return find("O");
        }

        public String getUName() {
            return find("OU");
        }
    }

    private final DName subject;
    private final DName issuer;
    private final Date start;
    private final Date end;
    private X509Certificate whole;

    public SslCertificate(String subject, String issuer, String start, String end) {
        this(subject, issuer, parse(start), parse(end));
    }

    public SslCertificate(String subject, String issuer, Date start, Date end) {
        this.subject = new DName(subject);
        this.issuer = new DName(issuer);
        this.start = copy(start);
        this.end = copy(end);
    }

    public SslCertificate(X509Certificate whole) {
        this(whole.getSubjectDN().getName(), whole.getIssuerDN().getName(), whole.getNotBefore(), whole.getNotAfter());
        this.whole = whole;
    }

    private static Date copy(Date date) {
        return date == null ? null : new Date(date.getTime());
    }

    private static Date parse(String text) {
        return new SimpleDateFormat(DATE_FORM).parse(text, new ParsePosition(0));
    }

    private static String format(Date date) {
        return date == null ? "" : new SimpleDateFormat(DATE_FORM).format(date);
    }

    public static Bundle saveState(SslCertificate certificate) {
        if (certificate == null) return null;
        Bundle state = new Bundle();
        state.putString("issued-to", certificate.subject.name);
        state.putString("issued-by", certificate.issuer.name);
        state.putString("valid-not-before", certificate.getValidNotBefore());
        state.putString("valid-not-after", certificate.getValidNotAfter());
        try {
            if (certificate.whole != null) state.putByteArray("x509-certificate", certificate.whole.getEncoded());
        } catch (CertificateException e) {
            throw new IllegalArgumentException(e);
        }
        return state;
    }

    public static SslCertificate restoreState(Bundle state) {
        if (state == null) return null;
        SslCertificate restored = new SslCertificate(
            state.getString("issued-to"),
            state.getString("issued-by"),
            state.getString("valid-not-before"),
            state.getString("valid-not-after")
        );
        byte[] encoded = state.getByteArray("x509-certificate");
        if (encoded == null) return restored;
        try {
            CertificateFactory factory = CertificateFactory.getInstance("X.509");
            restored.whole = (X509Certificate) factory.generateCertificate(new ByteArrayInputStream(encoded));
        } catch (CertificateException e) {
            throw new IllegalArgumentException(e);
        }
        return restored;
    }

    public DName getIssuedTo() {
        return subject;
    }

    public DName getIssuedBy() {
        return issuer;
    }

    public Date getValidNotBeforeDate() {
        return copy(start);
    }

    public Date getValidNotAfterDate() {
        return copy(end);
    }

    public String getValidNotBefore() {
        return format(start);
    }

    public String getValidNotAfter() {
        return format(end);
    }

    public X509Certificate getX509Certificate() {
        return whole;
    }

    @Override
    public String toString() {
        return "Issued to: " + subject.name + ";\nIssued by: " + issuer.name + ";\n";
    }
}
