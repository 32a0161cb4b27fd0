package android.net;

import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.BitSet;
import java.util.Objects;

public class NetworkRequest implements Parcelable {

    // Each has a bit for a constant of NetworkCapabilities.
    private long capabilities;
    private long transports;

    public static class Builder {

        private final NetworkRequest built = new NetworkRequest();

        public Builder() {
            addCapability(NetworkCapabilities.NET_CAPABILITY_NOT_RESTRICTED);
            addCapability(NetworkCapabilities.NET_CAPABILITY_TRUSTED);
            addCapability(NetworkCapabilities.NET_CAPABILITY_NOT_VPN);
        }

        public Builder(NetworkRequest other) {
            Fields.copy(NetworkRequest.class, other, built);
        }

        public Builder addCapability(int capability) {
            built.capabilities |= 1L << capability;
            return this;
        }

        public Builder removeCapability(int capability) {
            built.capabilities &= ~(1L << capability);
            return this;
        }

        public Builder clearCapabilities() {
            built.capabilities = 0;
            return this;
        }

        public Builder addTransportType(int transport) {
            built.transports |= 1L << transport;
            return this;
        }

        public Builder removeTransportType(int transport) {
            built.transports &= ~(1L << transport);
            return this;
        }

        public NetworkRequest build() {
            return Fields.copy(NetworkRequest.class, built, new NetworkRequest());
        }
    }

    private NetworkRequest() {}

    private static int[] members(long bits) {
        return BitSet.valueOf(new long[] { bits })
            .stream()
            .toArray();
    }

    public boolean hasCapability(int capability) {
        return (capabilities & (1L << capability)) != 0;
    }

    public boolean hasTransport(int transport) {
        return (transports & (1L << transport)) != 0;
    }

    public int[] getCapabilities() {
        return members(capabilities);
    }

    public int[] getTransportTypes() {
        return members(transports);
    }

    public NetworkSpecifier getNetworkSpecifier() {
        return null;
    }

    @Override
    public boolean equals(Object other) {
        return Fields.equal(NetworkRequest.class, this, other);
    }

    @Override
    public int hashCode() {
        return Objects.hash(capabilities, transports);
    }

    private NetworkRequest(Parcel in) {
        Fields.read(NetworkRequest.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(NetworkRequest.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<NetworkRequest> CREATOR = new SimpleCreator<>(
        NetworkRequest::new,
        NetworkRequest[]::new
    );
}
