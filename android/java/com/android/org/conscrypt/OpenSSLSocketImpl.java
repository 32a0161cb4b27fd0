package com.android.org.conscrypt;

import javax.net.ssl.SSLSocket;

/** The methods that OkHttp looks up when it starts. With no network, no socket is ever of this class. */
public abstract class OpenSSLSocketImpl extends SSLSocket {

    public abstract void setUseSessionTickets(boolean uses);

    public abstract void setHostname(String name);

    public abstract byte[] getAlpnSelectedProtocol();

    public abstract void setAlpnProtocols(byte[] protocols);
}
