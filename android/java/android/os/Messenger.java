package android.os;

import android.internal.SimpleCreator;

public final class Messenger implements Parcelable {

    public static final Creator<Messenger> CREATOR = new SimpleCreator<>(
        Messenger::readMessengerOrNullFromParcel,
        Messenger[]::new
    );

    /** The binder of a handler. */
    static final class Endpoint extends Binder {

        private final Handler handler;

        Endpoint(Handler handler) {
            super("android.os.IMessenger");
            this.handler = handler;
        }
    }

    private final IBinder binder;

    public Messenger(Handler target) {
        binder = target.endpoint;
    }

    public Messenger(IBinder target) {
        binder = target;
    }

    public void send(Message message) throws RemoteException {
        if (!(binder instanceof Endpoint endpoint)) throw new RemoteException(
            binder + " is not the binder of a Messenger"
        );
        message.sendingUid = Process.myUid();
        endpoint.handler.sendMessage(message);
    }

    public IBinder getBinder() {
        return binder;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Messenger messenger && binder.equals(messenger.binder);
    }

    @Override
    public int hashCode() {
        return binder.hashCode();
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeStrongBinder(binder);
    }

    public static void writeMessengerOrNullToParcel(Messenger messenger, Parcel out) {
        out.writeStrongBinder(messenger == null ? null : messenger.binder);
    }

    public static Messenger readMessengerOrNullFromParcel(Parcel in) {
        IBinder binder = in.readStrongBinder();
        return binder == null ? null : new Messenger(binder);
    }
}
