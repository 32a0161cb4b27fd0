package com.android.org.conscrypt;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import javax.net.ssl.SSLSocketFactory;

/** The JDK's factory, with the field in which OkHttp finds its trust manager. */
final class OpenSSLSocketFactoryImpl extends SSLSocketFactory {

    private final SSLSocketFactory jdk;
    final SSLParametersImpl sslParameters;

    OpenSSLSocketFactoryImpl(SSLSocketFactory jdk, SSLParametersImpl parameters) {
        this.jdk = jdk;
        sslParameters = parameters;
    }

    @Override
    public String[] getDefaultCipherSuites() {
        return jdk.getDefaultCipherSuites();
    }

    @Override
    public String[] getSupportedCipherSuites() {
        return jdk.getSupportedCipherSuites();
    }

    @Override
    public Socket createSocket() throws IOException {
        return jdk.createSocket();
    }

    @Override
    public Socket createSocket(Socket plain, String host, int port, boolean closes) throws IOException {
        return jdk.createSocket(plain, host, port, closes);
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return jdk.createSocket(host, port);
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress local, int localPort) throws IOException {
        return jdk.createSocket(host, port, local, localPort);
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return jdk.createSocket(host, port);
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) throws IOException {
        return jdk.createSocket(host, port, local, localPort);
    }
}
