package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.Looper;
import android.os.Message;
import android.util.Log;

public abstract class AsyncQueryHandler extends Handler {

    protected static final class WorkerArgs {

        public Uri uri;
        public Handler handler;
        public String[] projection;
        public String selection;
        public String[] selectionArgs;
        public String orderBy;
        public Object result;
        public Object cookie;
        public ContentValues values;

        protected WorkerArgs() {}
    }

    /** A message's what is the caller's token, and its arg1 is the ordinal of its operation. */
    protected class WorkerHandler extends Handler {

        public WorkerHandler(Looper looper) {
            super(looper);
        }

        @Override
        public void handleMessage(Message message) {
            WorkerArgs args = (WorkerArgs) message.obj;
            args.result = switch (Operation.values()[message.arg1]) {
                case QUERY -> query(args);
                case INSERT -> resolver.insert(args.uri, args.values);
                case UPDATE -> resolver.update(args.uri, args.values, args.selection, args.selectionArgs);
                case DELETE -> resolver.delete(args.uri, args.selection, args.selectionArgs);
            };
            args.handler.obtainMessage(message.what, message.arg1, 0, args).sendToTarget();
        }

        private Cursor query(WorkerArgs args) {
            try {
                return resolver.query(args.uri, args.projection, args.selection, args.selectionArgs, args.orderBy);
            } catch (RuntimeException e) {
                Log.w("AsyncQuery", "The query has failed", e);
                return null;
            }
        }
    }

    private enum Operation {
        QUERY,
        INSERT,
        UPDATE,
        DELETE
    }

    private static Looper sharedLooper;
    private final ContentResolver resolver;
    private final Handler worker;

    public AsyncQueryHandler(ContentResolver resolver) {
        this.resolver = resolver;
        worker = createHandler(sharedLooper());
    }

    private static synchronized Looper sharedLooper() {
        if (sharedLooper == null) {
            HandlerThread thread = new HandlerThread("AsyncQueryWorker");
            thread.setDaemon(true);
            thread.start();
            sharedLooper = thread.getLooper();
        }
        return sharedLooper;
    }

    protected Handler createHandler(Looper looper) {
        return new WorkerHandler(looper);
    }

    private WorkerArgs argsOf(Object cookie, Uri uri, ContentValues values, String selection, String[] selectionArgs) {
        WorkerArgs args = new WorkerArgs();
        args.handler = this;
        args.cookie = cookie;
        args.uri = uri;
        args.values = values;
        args.selection = selection;
        args.selectionArgs = selectionArgs;
        return args;
    }

    private void start(int token, Operation operation, WorkerArgs args) {
        worker.obtainMessage(token, operation.ordinal(), 0, args).sendToTarget();
    }

    public void startQuery(
        int token,
        Object cookie,
        Uri uri,
        String[] projection,
        String selection,
        String[] selectionArgs,
        String orderBy
    ) {
        WorkerArgs args = argsOf(cookie, uri, null, selection, selectionArgs);
        args.projection = projection;
        args.orderBy = orderBy;
        start(token, Operation.QUERY, args);
    }

    public final void startInsert(int token, Object cookie, Uri uri, ContentValues values) {
        start(token, Operation.INSERT, argsOf(cookie, uri, values, null, null));
    }

    public final void startUpdate(
        int token,
        Object cookie,
        Uri uri,
        ContentValues values,
        String selection,
        String[] selectionArgs
    ) {
        start(token, Operation.UPDATE, argsOf(cookie, uri, values, selection, selectionArgs));
    }

    public final void startDelete(int token, Object cookie, Uri uri, String selection, String[] selectionArgs) {
        start(token, Operation.DELETE, argsOf(cookie, uri, null, selection, selectionArgs));
    }

    public final void cancelOperation(int token) {
        worker.removeMessages(token);
    }

    protected void onQueryComplete(int token, Object cookie, Cursor cursor) {}

    protected void onInsertComplete(int token, Object cookie, Uri uri) {}

    protected void onUpdateComplete(int token, Object cookie, int count) {}

    protected void onDeleteComplete(int token, Object cookie, int count) {}

    @Override
    public void handleMessage(Message message) {
        WorkerArgs args = (WorkerArgs) message.obj;
        switch (Operation.values()[message.arg1]) {
            case QUERY -> onQueryComplete(message.what, args.cookie, (Cursor) args.result);
            case INSERT -> onInsertComplete(message.what, args.cookie, (Uri) args.result);
            case UPDATE -> onUpdateComplete(message.what, args.cookie, (Integer) args.result);
            case DELETE -> onDeleteComplete(message.what, args.cookie, (Integer) args.result);
        }
    }
}
