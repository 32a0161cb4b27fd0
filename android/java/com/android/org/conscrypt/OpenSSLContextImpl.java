package com.android.org.conscrypt;

import java.security.GeneralSecurityException;
import java.security.KeyManagementException;
import java.security.SecureRandom;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLContextSpi;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLServerSocketFactory;
import javax.net.ssl.SSLSessionContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;

/**
 * Android's TLS context, around the JDK's. OkHttp looks for the classes of this package by name to learn that it is on
 * Android, and finds a factory's trust manager through their fields.
 */
public final class OpenSSLContextImpl extends SSLContextSpi {

    private final SSLContext jdk;
    private SSLParametersImpl parameters;

    public OpenSSLContextImpl(String protocol) throws GeneralSecurityException {
        boolean isDefault = protocol.equals("Default");
        jdk = SSLContext.getInstance(isDefault ? "TLS" : protocol, "SunJSSE");
        if (isDefault) engineInit(null, null, null);
    }

    @Override
    protected void engineInit(KeyManager[] keys, TrustManager[] trust, SecureRandom random)
        throws KeyManagementException {
        parameters = new SSLParametersImpl(trust);
        jdk.init(keys, new TrustManager[] { parameters.x509TrustManager }, random);
    }

    @Override
    protected SSLSocketFactory engineGetSocketFactory() {
        return new OpenSSLSocketFactoryImpl(jdk.getSocketFactory(), parameters);
    }

    @Override
    protected SSLServerSocketFactory engineGetServerSocketFactory() {
        return jdk.getServerSocketFactory();
    }

    @Override
    protected SSLEngine engineCreateSSLEngine() {
        return jdk.createSSLEngine();
    }

    @Override
    protected SSLEngine engineCreateSSLEngine(String host, int port) {
        return jdk.createSSLEngine(host, port);
    }

    @Override
    protected SSLSessionContext engineGetServerSessionContext() {
        return jdk.getServerSessionContext();
    }

    @Override
    protected SSLSessionContext engineGetClientSessionContext() {
        return jdk.getClientSessionContext();
    }

    @Override
    protected SSLParameters engineGetDefaultSSLParameters() {
        return jdk.getDefaultSSLParameters();
    }

    @Override
    protected SSLParameters engineGetSupportedSSLParameters() {
        return jdk.getSupportedSSLParameters();
    }
}
