package android.internal.keystore;

import android.security.keystore.KeyProperties;
import android.security.keystore.KeyProtection;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.KeyStoreSpi;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.util.Collections;
import java.util.Date;
import java.util.Enumeration;
import java.util.List;
import javax.crypto.SecretKey;

/** The key store "AndroidKeyStore". Every instance shows the same entries, and none takes a password. */
final class Store extends KeyStoreSpi {

    @Override
    public Key engineGetKey(String alias, char[] password) {
        return engineIsKeyEntry(alias) ? StoredKey.of(KeyFiles.read(alias)) : null;
    }

    @Override
    public Certificate[] engineGetCertificateChain(String alias) {
        KeyEntry entry = KeyFiles.read(alias);
        return entry == null || entry.chain.isEmpty() ? null : entry.chain.toArray(new Certificate[0]);
    }

    @Override
    public Certificate engineGetCertificate(String alias) {
        Certificate[] chain = engineGetCertificateChain(alias);
        return chain == null ? null : chain[0];
    }

    @Override
    public Date engineGetCreationDate(String alias) {
        return engineContainsAlias(alias) ? KeyFiles.read(alias).created : null;
    }

    @Override
    public KeyStore.Entry engineGetEntry(String alias, KeyStore.ProtectionParameter protection) {
        Key key = engineGetKey(alias, null);
        if (key instanceof SecretKey secret) return new KeyStore.SecretKeyEntry(secret);
        if (key instanceof PrivateKey own) return new KeyStore.PrivateKeyEntry(own, engineGetCertificateChain(alias));
        return engineContainsAlias(alias) ? new KeyStore.TrustedCertificateEntry(engineGetCertificate(alias)) : null;
    }

    @Override
    public void engineSetEntry(String alias, KeyStore.Entry entry, KeyStore.ProtectionParameter protection)
        throws KeyStoreException {
        KeySettings settings = protection instanceof KeyProtection given ? given.settings().clone() : null;
        if (entry instanceof KeyStore.SecretKeyEntry secret) {
            if (settings == null) throw new KeyStoreException(
                "Protection parameters must be specified when importing a symmetric key"
            );
            put(alias, settings, secret.getSecretKey(), List.of());
        } else if (entry instanceof KeyStore.PrivateKeyEntry own) {
            put(
                alias,
                settings != null ? settings : KeySettings.unrestricted(),
                own.getPrivateKey(),
                List.of(own.getCertificateChain())
            );
        } else {
            engineSetCertificateEntry(alias, ((KeyStore.TrustedCertificateEntry) entry).getTrustedCertificate());
        }
    }

    /** A key of the store can be given again, to change its chain. */
    private static void put(String alias, KeySettings settings, Key key, List<Certificate> chain)
        throws KeyStoreException {
        if (key instanceof StoredKey stored) {
            KeyEntry old = stored.entry;
            if (!alias.equals(old.settings.keystoreAlias)) throw new KeyStoreException(
                "Can only replace keys with same alias: " + alias
            );
            KeyFiles.write(new KeyEntry(old.settings, old.key, chain, old.origin));
            return;
        }
        if (key != null && key.getEncoded() == null) throw new KeyStoreException("Key did not export its key material");
        settings.checkHardware();
        try {
            settings.checkUser();
        } catch (InvalidAlgorithmParameterException e) {
            throw new KeyStoreException(e.getCause());
        }
        settings.keystoreAlias = alias;
        KeyFiles.write(new KeyEntry(settings, key, chain, KeyProperties.ORIGIN_IMPORTED));
    }

    @Override
    public void engineSetKeyEntry(String alias, Key key, char[] password, Certificate[] chain)
        throws KeyStoreException {
        if (password != null && password.length > 0) throw new KeyStoreException(
            "entries cannot be protected with passwords"
        );
        engineSetEntry(
            alias,
            key instanceof PrivateKey own
                ? new KeyStore.PrivateKeyEntry(own, chain)
                : new KeyStore.SecretKeyEntry((SecretKey) key),
            null
        );
    }

    @Override
    public void engineSetKeyEntry(String alias, byte[] key, Certificate[] chain) throws KeyStoreException {
        throw new KeyStoreException("Operation not supported because key encoding is unknown");
    }

    @Override
    public void engineSetCertificateEntry(String alias, Certificate certificate) throws KeyStoreException {
        if (engineIsKeyEntry(alias)) throw new KeyStoreException("Entry exists and is not a trusted certificate");
        put(alias, new KeySettings(), null, List.of(certificate));
    }

    @Override
    public void engineDeleteEntry(String alias) {
        KeyFiles.delete(alias);
    }

    @Override
    public Enumeration<String> engineAliases() {
        return Collections.enumeration(KeyFiles.aliases());
    }

    @Override
    public boolean engineContainsAlias(String alias) {
        return KeyFiles.read(alias) != null;
    }

    @Override
    public int engineSize() {
        return KeyFiles.aliases().size();
    }

    @Override
    public boolean engineIsKeyEntry(String alias) {
        KeyEntry entry = KeyFiles.read(alias);
        return entry != null && entry.key != null;
    }

    @Override
    public boolean engineIsCertificateEntry(String alias) {
        return engineContainsAlias(alias) && !engineIsKeyEntry(alias);
    }

    @Override
    public String engineGetCertificateAlias(Certificate certificate) {
        for (String alias : KeyFiles.aliases()) {
            if (certificate.equals(engineGetCertificate(alias))) return alias;
        }
        return null;
    }

    @Override
    public void engineStore(OutputStream out, char[] password) {
        throw new UnsupportedOperationException("Can not serialize AndroidKeyStore to OutputStream");
    }

    @Override
    public void engineLoad(InputStream in, char[] password) {
        if (in != null) throw new IllegalArgumentException("InputStream not supported");
        if (password != null) throw new IllegalArgumentException("password not supported");
    }
}
