package android.app;

import android.content.Intent;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.IBinder;

public abstract class IntentService extends Service {

    private final String name;
    private volatile Handler worker;
    private boolean redelivers;

    public IntentService(String name) {
        this.name = name;
    }

    protected abstract void onHandleIntent(Intent intent);

    public void setIntentRedelivery(boolean enabled) {
        redelivers = enabled;
    }

    @Override
    public void onCreate() {
        HandlerThread thread = new HandlerThread("IntentService[" + name + "]");
        thread.start();
        worker = new Handler(thread.getLooper());
    }

    @Override
    public void onStart(Intent intent, int startId) {
        worker.post(() -> {
            onHandleIntent(intent);
            stopSelf(startId);
        });
    }

    @Override
    public int onStartCommand(Intent intent, int flags, int startId) {
        onStart(intent, startId);
        return redelivers ? START_REDELIVER_INTENT : START_NOT_STICKY;
    }

    @Override
    public void onDestroy() {
        worker.getLooper().quit();
    }

    @Override
    public IBinder onBind(Intent intent) {
        return null;
    }
}
