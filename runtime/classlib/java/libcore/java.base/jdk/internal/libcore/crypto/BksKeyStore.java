package jdk.internal.libcore.crypto;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyStoreException;
import java.security.KeyStoreSpi;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jdk.internal.libcore.crypto.BksFormat.Entry;

/** The key store "BKS". */
final class BksKeyStore extends KeyStoreSpi {

    private Map<String, Entry> entries = new LinkedHashMap<>();

    private void put(String alias, int kind, Certificate[] chain, Object value) {
        entries.put(
            alias,
            new Entry(kind, System.currentTimeMillis(), chain == null ? List.of() : List.of(chain), value)
        );
    }

    @Override
    public Key engineGetKey(String alias, char[] password) throws UnrecoverableKeyException {
        if (!engineIsKeyEntry(alias)) return null;
        Entry entry = entries.get(alias);
        try {
            return entry.value() instanceof Key key ? key : BksFormat.unseal((byte[]) entry.value(), password);
        } catch (IOException | GeneralSecurityException e) {
            throw new UnrecoverableKeyException("no match");
        }
    }

    @Override
    public Certificate[] engineGetCertificateChain(String alias) {
        Entry entry = entries.get(alias);
        return entry == null || entry.chain().isEmpty() ? null : entry.chain().toArray(new Certificate[0]);
    }

    @Override
    public Certificate engineGetCertificate(String alias) {
        if (engineIsCertificateEntry(alias)) return (Certificate) entries.get(alias).value();
        Certificate[] chain = engineGetCertificateChain(alias);
        return chain == null ? null : chain[0];
    }

    @Override
    public Date engineGetCreationDate(String alias) {
        return entries.containsKey(alias) ? new Date(entries.get(alias).date()) : null;
    }

    @Override
    public void engineSetKeyEntry(String alias, Key key, char[] password, Certificate[] chain)
        throws KeyStoreException {
        try {
            put(alias, BksFormat.SEALED, chain, BksFormat.seal(key, password));
        } catch (IOException | GeneralSecurityException e) {
            throw new KeyStoreException(e);
        }
    }

    @Override
    public void engineSetKeyEntry(String alias, byte[] key, Certificate[] chain) {
        put(alias, BksFormat.SECRET, chain, key.clone());
    }

    @Override
    public void engineSetCertificateEntry(String alias, Certificate certificate) throws KeyStoreException {
        if (engineIsKeyEntry(alias)) throw new KeyStoreException(
            "key store already has a key entry with alias " + alias
        );
        put(alias, BksFormat.CERTIFICATE, null, certificate);
    }

    @Override
    public void engineDeleteEntry(String alias) {
        entries.remove(alias);
    }

    @Override
    public Enumeration<String> engineAliases() {
        return Collections.enumeration(new ArrayList<>(entries.keySet()));
    }

    @Override
    public boolean engineContainsAlias(String alias) {
        return entries.containsKey(alias);
    }

    @Override
    public int engineSize() {
        return entries.size();
    }

    @Override
    public boolean engineIsKeyEntry(String alias) {
        return entries.containsKey(alias) && !engineIsCertificateEntry(alias);
    }

    @Override
    public boolean engineIsCertificateEntry(String alias) {
        return entries.containsKey(alias) && entries.get(alias).kind() == BksFormat.CERTIFICATE;
    }

    @Override
    public String engineGetCertificateAlias(Certificate certificate) {
        return entries
            .keySet()
            .stream()
            .filter(alias -> certificate.equals(engineGetCertificate(alias)))
            .findFirst()
            .orElse(null);
    }

    @Override
    public void engineStore(OutputStream out, char[] password) throws IOException {
        try {
            BksFormat.write(entries, out, password);
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void engineLoad(InputStream in, char[] password) throws IOException {
        try {
            entries = in == null ? new LinkedHashMap<>() : BksFormat.read(in.readAllBytes(), password);
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
    }
}
