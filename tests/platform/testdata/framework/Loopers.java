import android.os.AsyncTask;
import android.os.Handler;
import android.os.Looper;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

class Loopers {

    /** Runs a looper on a new thread until it is idle, and returns what was logged. */
    private static List<String> loop(BiConsumer<Handler, List<String>> setUp) throws Exception {
        List<String> log = new ArrayList<>();
        Thread thread = new Thread(() -> {
            Looper.prepare();
            setUp.accept(new Handler(), log);
            Looper.myQueue().addIdleHandler(() -> {
                log.add("idle");
                Looper.myLooper().quit();
                return false;
            });
            Looper.loop();
        });
        thread.start();
        thread.join();
        return log;
    }

    //=> [front, early, a, b, idle]
    static Object order() throws Exception {
        return loop((handler, log) -> {
            Object token = new Object();
            handler.post(() -> log.add("a"));
            handler.postAtTime(() -> log.add("removed"), token, 1);
            handler.post(() -> log.add("b"));
            handler.postAtTime(() -> log.add("early"), 1);
            handler.postAtFrontOfQueue(() -> log.add("front"));
            handler.postDelayed(() -> log.add("late"), 3_600_000);
            handler.removeCallbacksAndMessages(token);
        });
    }

    //=> [before, urgent, held, idle]
    static Object barrierHoldsBackAllButTheAsynchronous() throws Exception {
        return loop((handler, log) -> {
            handler.post(() -> log.add("before"));
            int barrier = Looper.myQueue().postSyncBarrier();
            handler.post(() -> log.add("held"));
            Handler.createAsync(Looper.myLooper()).post(() -> {
                log.add("urgent");
                Looper.myQueue().removeSyncBarrier(barrier);
            });
        });
    }

    //=> true
    static Object mainThreadHasTheMainLooper() {
        return Looper.myLooper() == Looper.getMainLooper();
    }

    //=> [progress 1, done 42]
    static Object asyncTaskReportsOnTheMainThread() {
        List<String> log = new ArrayList<>();
        var task = new AsyncTask<Integer, Integer, Integer>() {
            @Override
            protected Integer doInBackground(Integer... given) {
                publishProgress(1);
                return 2 * given[0];
            }

            @Override
            protected void onProgressUpdate(Integer... values) {
                log.add("progress " + values[0]);
            }

            @Override
            protected void onPostExecute(Integer result) {
                log.add("done " + result);
            }
        };
        task.execute(21);
        while (task.getStatus() != AsyncTask.Status.FINISHED) Looper.getMainLooper().deliverNext();
        return log;
    }
}
