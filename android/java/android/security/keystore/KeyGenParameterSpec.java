package android.security.keystore;

import android.internal.keystore.KeySettings;
import java.math.BigInteger;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Date;
import java.util.Objects;
import javax.security.auth.x500.X500Principal;

/** Says what key AndroidKeyStore is to make, and what it may be used for. */
public final class KeyGenParameterSpec implements AlgorithmParameterSpec {

    private final KeySettings settings;

    private KeyGenParameterSpec(KeySettings settings) {
        this.settings = settings;
    }

    /** It is no part of the API. The key store reads the settings through it. */
    public KeySettings settings() {
        return settings;
    }

    public String getKeystoreAlias() {
        return settings.keystoreAlias;
    }

    public boolean isStrongBoxBacked() {
        return settings.strongBoxBacked;
    }

    public int getPurposes() {
        return settings.purposes;
    }

    public int getUserAuthenticationType() {
        return settings.userAuthenticationType;
    }

    public String[] getBlockModes() {
        return settings.blockModes.clone();
    }

    public String[] getEncryptionPaddings() {
        return settings.encryptionPaddings.clone();
    }

    public String[] getSignaturePaddings() {
        return settings.signaturePaddings.clone();
    }

    public Date getKeyValidityStart() {
        return KeySettings.copy(settings.keyValidityStart);
    }

    public Date getKeyValidityForOriginationEnd() {
        return KeySettings.copy(settings.keyValidityForOriginationEnd);
    }

    public Date getKeyValidityForConsumptionEnd() {
        return KeySettings.copy(settings.keyValidityForConsumptionEnd);
    }

    public int getMaxUsageCount() {
        return settings.maxUsageCount;
    }

    public int getUserAuthenticationValidityDurationSeconds() {
        return settings.userAuthenticationValidityDurationSeconds;
    }

    public boolean isInvalidatedByBiometricEnrollment() {
        return settings.invalidatedByBiometricEnrollment;
    }

    public boolean isRandomizedEncryptionRequired() {
        return settings.randomizedEncryptionRequired;
    }

    public boolean isUnlockedDeviceRequired() {
        return settings.unlockedDeviceRequired;
    }

    public boolean isUserAuthenticationRequired() {
        return settings.userAuthenticationRequired;
    }

    public boolean isUserAuthenticationValidWhileOnBody() {
        return settings.userAuthenticationValidWhileOnBody;
    }

    public boolean isUserConfirmationRequired() {
        return settings.userConfirmationRequired;
    }

    public boolean isUserPresenceRequired() {
        return settings.userPresenceRequired;
    }

    public AlgorithmParameterSpec getAlgorithmParameterSpec() {
        return settings.algorithmParameterSpec;
    }

    public String getAttestKeyAlias() {
        return settings.attestKeyAlias;
    }

    public byte[] getAttestationChallenge() {
        return settings.attestationChallenge;
    }

    public Date getCertificateNotBefore() {
        return KeySettings.copy(settings.certificateNotBefore);
    }

    public Date getCertificateNotAfter() {
        return KeySettings.copy(settings.certificateNotAfter);
    }

    public BigInteger getCertificateSerialNumber() {
        return settings.certificateSerialNumber;
    }

    public X500Principal getCertificateSubject() {
        return settings.certificateSubject;
    }

    public int getKeySize() {
        return settings.keySize;
    }

    public boolean isDevicePropertiesAttestationIncluded() {
        return settings.devicePropertiesAttestationIncluded;
    }

    public boolean isDigestsSpecified() {
        return settings.digests != null;
    }

    public String[] getDigests() {
        if (settings.digests == null) throw new IllegalStateException("Digests not specified");
        return settings.digests.clone();
    }

    public static final class Builder {

        private final KeySettings settings = new KeySettings();

        public Builder(String alias, int purposes) {
            if (Objects.requireNonNull(alias, "keystoreAlias == null").isEmpty()) throw new IllegalArgumentException(
                "keystoreAlias must not be empty"
            );
            settings.keystoreAlias = alias;
            settings.purposes = purposes;
        }

        public Builder setBlockModes(String... value) {
            settings.blockModes = value == null ? new String[0] : value.clone();
            return this;
        }

        public Builder setEncryptionPaddings(String... value) {
            settings.encryptionPaddings = value == null ? new String[0] : value.clone();
            return this;
        }

        public Builder setSignaturePaddings(String... value) {
            settings.signaturePaddings = value == null ? new String[0] : value.clone();
            return this;
        }

        public Builder setKeyValidityStart(Date value) {
            settings.keyValidityStart = KeySettings.copy(value);
            return this;
        }

        public Builder setKeyValidityForOriginationEnd(Date value) {
            settings.keyValidityForOriginationEnd = KeySettings.copy(value);
            return this;
        }

        public Builder setKeyValidityForConsumptionEnd(Date value) {
            settings.keyValidityForConsumptionEnd = KeySettings.copy(value);
            return this;
        }

        public Builder setMaxUsageCount(int value) {
            settings.maxUsageCount = value;
            return this;
        }

        public Builder setUserAuthenticationValidityDurationSeconds(int value) {
            if (value < -1) throw new IllegalArgumentException("A duration must be -1 or more, not " + value);
            settings.userAuthenticationValidityDurationSeconds = value;
            return this;
        }

        public Builder setInvalidatedByBiometricEnrollment(boolean value) {
            settings.invalidatedByBiometricEnrollment = value;
            return this;
        }

        public Builder setRandomizedEncryptionRequired(boolean value) {
            settings.randomizedEncryptionRequired = value;
            return this;
        }

        public Builder setUnlockedDeviceRequired(boolean value) {
            settings.unlockedDeviceRequired = value;
            return this;
        }

        public Builder setUserAuthenticationRequired(boolean value) {
            settings.userAuthenticationRequired = value;
            return this;
        }

        public Builder setUserAuthenticationValidWhileOnBody(boolean value) {
            settings.userAuthenticationValidWhileOnBody = value;
            return this;
        }

        public Builder setUserConfirmationRequired(boolean value) {
            settings.userConfirmationRequired = value;
            return this;
        }

        public Builder setUserPresenceRequired(boolean value) {
            settings.userPresenceRequired = value;
            return this;
        }

        public Builder setAlgorithmParameterSpec(AlgorithmParameterSpec value) {
            settings.algorithmParameterSpec = value;
            return this;
        }

        public Builder setAttestKeyAlias(String value) {
            settings.attestKeyAlias = value;
            return this;
        }

        public Builder setAttestationChallenge(byte[] value) {
            settings.attestationChallenge = value;
            return this;
        }

        public Builder setCertificateNotBefore(Date value) {
            settings.certificateNotBefore = KeySettings.copy(value);
            return this;
        }

        public Builder setCertificateNotAfter(Date value) {
            settings.certificateNotAfter = KeySettings.copy(value);
            return this;
        }

        public Builder setCertificateSerialNumber(BigInteger value) {
            settings.certificateSerialNumber = value;
            return this;
        }

        public Builder setCertificateSubject(X500Principal value) {
            settings.certificateSubject = value;
            return this;
        }

        public Builder setKeySize(int value) {
            if (value < 0) throw new IllegalArgumentException("A key cannot have " + value + " bits");
            settings.keySize = value;
            return this;
        }

        public Builder setDevicePropertiesAttestationIncluded(boolean value) {
            settings.devicePropertiesAttestationIncluded = value;
            return this;
        }

        public Builder setDigests(String... value) {
            settings.digests = value == null ? new String[0] : value.clone();
            return this;
        }

        public Builder setIsStrongBoxBacked(boolean value) {
            settings.strongBoxBacked = value;
            return this;
        }

        public Builder setKeyValidityEnd(Date end) {
            return setKeyValidityForOriginationEnd(end).setKeyValidityForConsumptionEnd(end);
        }

        public Builder setUserAuthenticationParameters(int seconds, int type) {
            settings.userAuthenticationType = type;
            return setUserAuthenticationValidityDurationSeconds(seconds);
        }

        public KeyGenParameterSpec build() {
            return new KeyGenParameterSpec(settings.clone());
        }
    }
}
