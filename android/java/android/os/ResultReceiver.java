package android.os;

import android.internal.SimpleCreator;

public class ResultReceiver implements Parcelable {

    public static final Creator<ResultReceiver> CREATOR = new SimpleCreator<>(
        in -> new ResultReceiver((Endpoint) in.readStrongBinder()),
        ResultReceiver[]::new
    );

    /** Leads from the copies that are read from parcels to the original. */
    private final class Endpoint extends Binder {

        void deliver(int code, Bundle data) {
            if (handler == null) {
                onReceiveResult(code, data);
            } else {
                handler.post(() -> onReceiveResult(code, data));
            }
        }
    }

    private final Handler handler;
    private final Endpoint endpoint;

    public ResultReceiver(Handler handler) {
        this.handler = handler;
        endpoint = new Endpoint();
    }

    private ResultReceiver(Endpoint original) {
        handler = null;
        endpoint = original;
    }

    public void send(int resultCode, Bundle resultData) {
        if (endpoint != null) endpoint.deliver(resultCode, resultData);
    }

    protected void onReceiveResult(int resultCode, Bundle resultData) {}

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeStrongBinder(endpoint);
    }
}
