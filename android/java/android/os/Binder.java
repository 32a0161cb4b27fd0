package android.os;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;

/** There is one process, so every binder is local: a transaction is a call, and no binder dies. */
public class Binder implements IBinder {

    private static final int NO_WORK_SOURCE = -1;
    private static final ThreadLocal<Integer> workSource = ThreadLocal.withInitial(() -> NO_WORK_SOURCE);

    private IInterface owner;
    private String descriptor;

    public Binder() {}

    public Binder(String descriptor) {
        this.descriptor = descriptor;
    }

    public static final int getCallingPid() {
        return Process.myPid();
    }

    public static final int getCallingUid() {
        return Process.myUid();
    }

    public static final int getCallingUidOrThrow() {
        throw new IllegalStateException("Thread is not in a binder transaction");
    }

    public static final UserHandle getCallingUserHandle() {
        return Process.myUserHandle();
    }

    public static final long clearCallingIdentity() {
        return ((long) Process.myUid() << 32) | Process.myPid();
    }

    /** The caller is always this process, so there is no other identity to restore. */
    public static final void restoreCallingIdentity(long token) {}

    public static final int getCallingWorkSourceUid() {
        return workSource.get();
    }

    public static final long setCallingWorkSourceUid(int uid) {
        long token = workSource.get();
        workSource.set(uid);
        return token;
    }

    public static final long clearCallingWorkSource() {
        return setCallingWorkSourceUid(NO_WORK_SOURCE);
    }

    public static final void restoreCallingWorkSource(long token) {
        workSource.set((int) token);
    }

    public static final void flushPendingCommands() {}

    /** Waits for calls from other processes, which never come. */
    public static final void joinThreadPool() {
        new ConditionVariable().block();
    }

    public void attachInterface(IInterface owner, String descriptor) {
        this.owner = owner;
        this.descriptor = descriptor;
    }

    @Override
    public String getInterfaceDescriptor() {
        return descriptor;
    }

    @Override
    public boolean pingBinder() {
        return true;
    }

    @Override
    public boolean isBinderAlive() {
        return true;
    }

    @Override
    public IInterface queryLocalInterface(String wanted) {
        return descriptor != null && descriptor.equals(wanted) ? owner : null;
    }

    @Override
    public final boolean transact(int code, Parcel data, Parcel reply, int flags) throws RemoteException {
        if (data != null) data.setDataPosition(0);
        boolean understood = onTransact(code, data, reply, flags);
        if (reply != null) reply.setDataPosition(0);
        return understood;
    }

    protected boolean onTransact(int code, Parcel data, Parcel reply, int flags) throws RemoteException {
        if (code == INTERFACE_TRANSACTION) {
            reply.writeString(getInterfaceDescriptor());
            return true;
        }
        if (code != DUMP_TRANSACTION) return false;
        ParcelFileDescriptor file = data.readFileDescriptor();
        String[] args = data.createStringArray();
        if (file != null) dump(file.getFileDescriptor(), args);
        if (reply != null) reply.writeNoException();
        return true;
    }

    @Override
    public void dump(FileDescriptor file, String[] args) {
        PrintWriter out = new PrintWriter(new FileOutputStream(file));
        try {
            dump(file, out, args);
        } finally {
            out.flush();
        }
    }

    @Override
    public void dumpAsync(FileDescriptor file, String[] args) {
        new Thread(() -> dump(file, args), "Binder.dumpAsync").start();
    }

    protected void dump(FileDescriptor file, PrintWriter out, String[] args) {}

    @Override
    public void linkToDeath(DeathRecipient recipient, int flags) {}

    @Override
    public boolean unlinkToDeath(DeathRecipient recipient, int flags) {
        return true;
    }
}
