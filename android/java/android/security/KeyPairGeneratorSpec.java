package android.security;

import android.content.Context;
import android.internal.keystore.KeySettings;
import java.math.BigInteger;
import java.security.NoSuchAlgorithmException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Date;
import java.util.Objects;
import javax.security.auth.x500.X500Principal;

/** The older way to ask AndroidKeyStore for a pair of keys. They may be used for anything. */
@Deprecated
public final class KeyPairGeneratorSpec implements AlgorithmParameterSpec {

    private final Context context;
    private final String keyType;
    private final KeySettings settings;

    private KeyPairGeneratorSpec(Builder builder) {
        context = builder.context;
        keyType = builder.keyType;
        settings = builder.settings.clone();
    }

    /** It is no part of the API. The key store reads the settings through it. */
    public KeySettings settings() {
        return settings;
    }

    public Context getContext() {
        return context;
    }

    public String getKeystoreAlias() {
        return settings.keystoreAlias;
    }

    public String getKeyType() {
        return keyType;
    }

    public int getKeySize() {
        return settings.keySize;
    }

    public AlgorithmParameterSpec getAlgorithmParameterSpec() {
        return settings.algorithmParameterSpec;
    }

    public X500Principal getSubjectDN() {
        return settings.certificateSubject;
    }

    public BigInteger getSerialNumber() {
        return settings.certificateSerialNumber;
    }

    public Date getStartDate() {
        return settings.certificateNotBefore;
    }

    public Date getEndDate() {
        return settings.certificateNotAfter;
    }

    public boolean isEncryptionRequired() {
        return false;
    }

    public static final class Builder {

        private final Context context;
        private final KeySettings settings = KeySettings.unrestricted();
        private String keyType;

        public Builder(Context context) {
            this.context = Objects.requireNonNull(context, "context == null");
            settings.certificateSubject = null;
            settings.certificateSerialNumber = null;
            settings.certificateNotBefore = null;
            settings.certificateNotAfter = null;
        }

        public Builder setAlias(String alias) {
            settings.keystoreAlias = alias;
            return this;
        }

        public Builder setKeyType(String type) throws NoSuchAlgorithmException {
            if (!type.equalsIgnoreCase("RSA") && !type.equalsIgnoreCase("EC")) throw new NoSuchAlgorithmException(
                "Unsupported key type: " + type
            );
            keyType = type;
            return this;
        }

        public Builder setKeySize(int bits) {
            settings.keySize = bits;
            return this;
        }

        public Builder setAlgorithmParameterSpec(AlgorithmParameterSpec spec) {
            settings.algorithmParameterSpec = spec;
            return this;
        }

        public Builder setSubject(X500Principal subject) {
            settings.certificateSubject = subject;
            return this;
        }

        public Builder setSerialNumber(BigInteger number) {
            settings.certificateSerialNumber = number;
            return this;
        }

        public Builder setStartDate(Date start) {
            settings.certificateNotBefore = start;
            return this;
        }

        public Builder setEndDate(Date end) {
            settings.certificateNotAfter = end;
            return this;
        }

        /** Android has ignored this since level 29. */
        public Builder setEncryptionRequired() {
            return this;
        }

        public KeyPairGeneratorSpec build() {
            require(settings.keystoreAlias, "an alias");
            require(settings.certificateSubject, "a subject");
            require(settings.certificateSerialNumber, "a serial number");
            require(settings.certificateNotBefore, "a start date");
            require(settings.certificateNotAfter, "an end date");
            if (settings.certificateNotAfter.before(settings.certificateNotBefore)) throw new IllegalArgumentException(
                "The end date is before the start date"
            );
            return new KeyPairGeneratorSpec(this);
        }

        private static void require(Object value, String what) {
            if (value == null) throw new IllegalArgumentException("A pair of keys needs " + what);
        }
    }
}
