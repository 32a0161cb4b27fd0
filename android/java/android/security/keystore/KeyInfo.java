package android.security.keystore;

import android.internal.keystore.KeySettings;
import java.security.spec.KeySpec;
import java.util.Date;

/** Describes a key of AndroidKeyStore. Each is kept in software, and needs no user. */
public class KeyInfo implements KeySpec {

    private final KeySettings settings;
    private final int origin;

    /** It is no part of the API. */
    public KeyInfo(KeySettings settings, int origin) {
        this.settings = settings;
        this.origin = origin;
    }

    public String getKeystoreAlias() {
        return settings.keystoreAlias;
    }

    public int getKeySize() {
        return settings.keySize;
    }

    public int getPurposes() {
        return settings.purposes;
    }

    public String[] getDigests() {
        return settings.digests.clone();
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

    public int getOrigin() {
        return origin;
    }

    public int getRemainingUsageCount() {
        return settings.maxUsageCount;
    }

    public int getSecurityLevel() {
        return KeyProperties.SECURITY_LEVEL_SOFTWARE;
    }

    public int getUserAuthenticationType() {
        return 0;
    }

    public int getUserAuthenticationValidityDurationSeconds() {
        return 0;
    }

    public boolean isInsideSecureHardware() {
        return false;
    }

    public boolean isInvalidatedByBiometricEnrollment() {
        return false;
    }

    public boolean isTrustedUserPresenceRequired() {
        return false;
    }

    public boolean isUserAuthenticationRequired() {
        return false;
    }

    public boolean isUserAuthenticationRequirementEnforcedBySecureHardware() {
        return false;
    }

    public boolean isUserAuthenticationValidWhileOnBody() {
        return false;
    }

    public boolean isUserConfirmationRequired() {
        return false;
    }
}
