package com.android.org.conscrypt;

import java.security.GeneralSecurityException;
import java.security.KeyManagementException;
import java.security.KeyStore;
import java.util.Arrays;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** Holds a context's trust manager: the first of the app's for X.509, or else the system's. */
final class SSLParametersImpl {

    final X509TrustManager x509TrustManager;

    SSLParametersImpl(TrustManager[] given) throws KeyManagementException {
        x509TrustManager = Arrays.stream(given != null ? given : ofSystem())
            .filter(X509TrustManager.class::isInstance)
            .map(X509TrustManager.class::cast)
            .findFirst()
            .orElse(null);
    }

    private static TrustManager[] ofSystem() throws KeyManagementException {
        try {
            TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init((KeyStore) null);
            return factory.getTrustManagers();
        } catch (GeneralSecurityException e) {
            throw new KeyManagementException(e);
        }
    }
}
