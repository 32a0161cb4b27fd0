package android.net.ssl;

import javax.net.ssl.SSLSocket;

/** Options of the platform's own TLS sockets. With no network there is no such socket. */
public class SSLSockets {

    private SSLSockets() {}

    public static boolean isSupportedSocket(SSLSocket socket) {
        return false;
    }

    public static void setUseSessionTickets(SSLSocket socket, boolean uses) {
        throw new IllegalArgumentException("Socket is not a supported platform socket.");
    }
}
