package android.os;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

public abstract class AsyncTask<Params, Progress, Result> {

    public enum Status {
        PENDING,
        RUNNING,
        FINISHED
    }

    private static final AtomicInteger threadsMade = new AtomicInteger();
    public static final Executor THREAD_POOL_EXECUTOR = newPool(20);
    public static final Executor SERIAL_EXECUTOR = newPool(1);

    private final Handler mainThread = new Handler(Looper.getMainLooper());
    private final AtomicBoolean isResultClaimed = new AtomicBoolean();
    private final FutureTask<Result> future = new FutureTask<>(this::work) {
        @Override
        protected void done() {
            // A task that was cancelled before it began has no work to report its end.
            if (!isResultClaimed.getAndSet(true)) postResult(null);
            if (failure != null) throw new RuntimeException(
                "An error occurred while executing doInBackground()",
                failure
            );
        }
    };
    private volatile Status status = Status.PENDING;
    private volatile boolean isCancelled;
    private volatile Throwable failure;
    private Params[] params;

    public AsyncTask() {}

    private static Executor newPool(int size) {
        ThreadFactory factory = task -> new Thread(task, "AsyncTask #" + threadsMade.incrementAndGet());
        var pool = new ThreadPoolExecutor(size, size, 3, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), factory);
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    @SuppressWarnings("unchecked")
    protected abstract Result doInBackground(Params... params);

    protected void onPreExecute() {}

    protected void onPostExecute(Result result) {}

    @SuppressWarnings("unchecked")
    protected void onProgressUpdate(Progress... values) {}

    protected void onCancelled(Result result) {
        onCancelled();
    }

    protected void onCancelled() {}

    public static void execute(Runnable task) {
        SERIAL_EXECUTOR.execute(task);
    }

    @SafeVarargs
    public final AsyncTask<Params, Progress, Result> execute(Params... params) {
        return executeOnExecutor(SERIAL_EXECUTOR, params);
    }

    @SafeVarargs
    public final AsyncTask<Params, Progress, Result> executeOnExecutor(Executor executor, Params... params) {
        if (status != Status.PENDING) {
            String reason =
                status == Status.RUNNING
                    ? "is already running."
                    : "has already been executed (a task can be executed only once)";
            throw new IllegalStateException("Cannot execute task: the task " + reason);
        }
        status = Status.RUNNING;
        onPreExecute();
        this.params = params;
        executor.execute(future);
        return this;
    }

    private Result work() {
        if (isResultClaimed.getAndSet(true)) return null;
        Result result = null;
        try {
            Process.setThreadPriority(Process.THREAD_PRIORITY_BACKGROUND);
            result = doInBackground(params);
            return result;
        } catch (Throwable e) {
            isCancelled = true;
            failure = e;
            throw e;
        } finally {
            postResult(result);
        }
    }

    private void postResult(Result result) {
        mainThread.post(() -> {
            if (isCancelled) {
                onCancelled(result);
            } else {
                onPostExecute(result);
            }
            status = Status.FINISHED;
        });
    }

    @SafeVarargs
    protected final void publishProgress(Progress... values) {
        if (!isCancelled) mainThread.post(() -> onProgressUpdate(values));
    }

    public final Status getStatus() {
        return status;
    }

    public final boolean isCancelled() {
        return isCancelled;
    }

    public final boolean cancel(boolean mayInterruptIfRunning) {
        isCancelled = true;
        return future.cancel(mayInterruptIfRunning);
    }

    public final Result get() throws InterruptedException, ExecutionException {
        return future.get();
    }

    public final Result get(long timeout, TimeUnit unit)
        throws InterruptedException, ExecutionException, TimeoutException {
        return future.get(timeout, unit);
    }
}
