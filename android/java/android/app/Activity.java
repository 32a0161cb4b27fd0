package android.app;

import android.app.Application.ActivityLifecycleCallbacks;
import android.content.ComponentCallbacks2;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.SharedPreferences;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.internal.app.MainLoop;
import android.os.Bundle;
import android.view.ContextThemeWrapper;
import android.view.WindowManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * The half of an activity that needs no screen: a themed context with an intent, a title and a result. What needs a
 * window is absent, and so are the methods of Window.Callback and the other interfaces.
 */
public class Activity extends ContextThemeWrapper implements ComponentCallbacks2 {

    public static final int RESULT_OK = -1;
    public static final int DEFAULT_KEYS_DISABLE = 0;
    public static final int RESULT_CANCELED = 0;
    public static final int DEFAULT_KEYS_DIALER = 1;
    public static final int RESULT_FIRST_USER = 1;
    public static final int DEFAULT_KEYS_SHORTCUT = 2;
    public static final int DEFAULT_KEYS_SEARCH_LOCAL = 3;
    public static final int DEFAULT_KEYS_SEARCH_GLOBAL = 4;

    private Application mApplication;
    private Intent mIntent;
    private ActivityInfo mActivityInfo;
    private CharSequence mTitle;
    private boolean mFinished;
    private boolean mDestroyed;
    private int mResultCode = RESULT_CANCELED;
    private Intent mResultData;
    private final List<ActivityLifecycleCallbacks> lifecycleCallbacks = new CopyOnWriteArrayList<>();

    public Activity() {}

    final void attach(Context base, Application application, Intent intent, ActivityInfo info, CharSequence title) {
        attachBaseContext(base);
        mApplication = application;
        mIntent = intent;
        mActivityInfo = info;
        mTitle = title;
    }

    public final Application getApplication() {
        return mApplication;
    }

    public Intent getIntent() {
        return mIntent;
    }

    public void setIntent(Intent intent) {
        mIntent = intent;
    }

    public ComponentName getComponentName() {
        return new ComponentName(getPackageName(), mActivityInfo.name);
    }

    public String getLocalClassName() {
        String name = mActivityInfo.name;
        String prefix = getPackageName() + ".";
        return name.startsWith(prefix) ? name.substring(prefix.length()) : name;
    }

    public SharedPreferences getPreferences(int mode) {
        return getSharedPreferences(getLocalClassName(), mode);
    }

    public final CharSequence getTitle() {
        return mTitle;
    }

    public void setTitle(int id) {
        setTitle(getText(id));
    }

    public void setTitle(CharSequence title) {
        mTitle = title;
    }

    public final void setResult(int code) {
        setResult(code, null);
    }

    public final void setResult(int code, Intent data) {
        mResultCode = code;
        mResultData = data;
    }

    public void finish() {
        mFinished = true;
    }

    public boolean isFinishing() {
        return mFinished;
    }

    public boolean isDestroyed() {
        return mDestroyed;
    }

    public final boolean isChild() {
        return false;
    }

    public final Activity getParent() {
        return null;
    }

    public Object getLastNonConfigurationInstance() {
        return null;
    }

    public Object onRetainNonConfigurationInstance() {
        return null;
    }

    public boolean isChangingConfigurations() {
        return false;
    }

    public boolean shouldShowRequestPermissionRationale(String permission) {
        return false;
    }

    public WindowManager getWindowManager() {
        return (WindowManager) getSystemService(WINDOW_SERVICE);
    }

    public final void runOnUiThread(Runnable action) {
        if (getMainLooper().isCurrentThread()) action.run();
        else MainLoop.HANDLER.post(action);
    }

    /** The user changes nothing, so the answer is what the app has already. */
    public final void requestPermissions(String[] permissions, int requestCode) {
        if (requestCode < 0) throw new IllegalArgumentException("requestCode should be >= 0");
        String[] asked = permissions.clone();
        int[] results = new int[asked.length];
        Arrays.setAll(results, i -> checkSelfPermission(asked[i]));
        MainLoop.HANDLER.post(() -> onRequestPermissionsResult(requestCode, asked, results));
    }

    public void onRequestPermissionsResult(int requestCode, String[] permissions, int[] results) {}

    @Override
    public void startActivity(Intent intent) {
        startActivity(intent, null);
    }

    @Override
    public void startActivity(Intent intent, Bundle options) {
        if (options == null) startActivityForResult(intent, -1);
        else startActivityForResult(intent, -1, options);
    }

    public void startActivityForResult(Intent intent, int requestCode) {
        startActivityForResult(intent, requestCode, null);
    }

    public void startActivityForResult(Intent intent, int requestCode, Bundle options) {
        Instrumentation instrumentation = ActivityThread.get().getInstrumentation();
        Instrumentation.ActivityResult result = instrumentation.execStartActivity(
            this,
            null,
            null,
            this,
            intent,
            requestCode,
            options
        );
        if (result != null) MainLoop.HANDLER.post(() ->
            onActivityResult(requestCode, result.getResultCode(), result.getResultData())
        );
    }

    protected void onActivityResult(int requestCode, int resultCode, Intent data) {}

    protected void onNewIntent(Intent intent) {}

    // The life cycle. On the way up the application's callbacks hear first, and on the way down the activity's own.

    public void registerActivityLifecycleCallbacks(ActivityLifecycleCallbacks callbacks) {
        lifecycleCallbacks.add(callbacks);
    }

    public void unregisterActivityLifecycleCallbacks(ActivityLifecycleCallbacks callbacks) {
        lifecycleCallbacks.remove(callbacks);
    }

    final void reportRise(Consumer<ActivityLifecycleCallbacks> report) {
        mApplication.lifecycleCallbacks.forEach(report);
        lifecycleCallbacks.forEach(report);
    }

    final void reportFall(Consumer<ActivityLifecycleCallbacks> report) {
        List<ActivityLifecycleCallbacks> own = new ArrayList<>(lifecycleCallbacks);
        Collections.reverse(own);
        own.forEach(report);
        mApplication.lifecycleCallbacks.forEach(report);
    }

    protected void onCreate(Bundle state) {
        reportRise(callbacks -> callbacks.onActivityCreated(this, state));
    }

    protected void onRestart() {}

    protected void onStart() {
        reportRise(callbacks -> callbacks.onActivityStarted(this));
    }

    protected void onResume() {
        reportRise(callbacks -> callbacks.onActivityResumed(this));
    }

    protected void onPause() {
        reportFall(callbacks -> callbacks.onActivityPaused(this));
    }

    protected void onStop() {
        reportFall(callbacks -> callbacks.onActivityStopped(this));
    }

    protected void onDestroy() {
        mDestroyed = true;
        reportFall(callbacks -> callbacks.onActivityDestroyed(this));
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {}

    @Override
    public void onLowMemory() {}

    @Override
    public void onTrimMemory(int level) {}
}
