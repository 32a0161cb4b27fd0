package com.example.notes;

import static com.example.notes.Notes.app;
import static com.example.notes.Notes.events;

import android.app.AlarmManager;
import android.app.DownloadManager;
import android.app.LocaleManager;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.job.JobInfo;
import android.app.job.JobScheduler;
import android.content.BroadcastReceiver;
import android.content.ComponentName;
import android.content.ContentProviderOperation;
import android.content.ContentResolver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.ServiceConnection;
import android.content.pm.ActivityInfo;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.res.Configuration;
import android.database.ContentObserver;
import android.database.Cursor;
import android.hardware.Sensor;
import android.hardware.SensorManager;
import android.location.Location;
import android.net.ConnectivityManager;
import android.net.Uri;
import android.os.Bundle;
import android.os.IBinder;
import android.os.LocaleList;
import android.os.Parcel;
import android.os.ParcelFileDescriptor;
import android.os.Vibrator;
import android.preference.PreferenceManager;
import android.service.notification.StatusBarNotification;
import android.view.WindowManager;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** They run in order. What one posts to the main thread has been handled when the next begins. */
class Cases {

    static final Uri NOTES = Uri.parse("content://com.example.notes/all");
    static final ServiceConnection CONNECTION = new ServiceConnection() {
        @Override
        public void onServiceConnected(ComponentName name, IBinder binder) {
            events.add("connected");
        }

        @Override
        public void onServiceDisconnected(ComponentName name) {
            events.add("disconnected");
        }
    };

    static String heard() {
        String all = app == null ? "no app" : String.join(", ", events);
        events.clear();
        return all;
    }

    static BroadcastReceiver receiver(String name) {
        return new BroadcastReceiver() {
            @Override
            public void onReceive(Context context, Intent intent) {
                events.add(name + " " + getResultData());
                setResultData(getResultData() + name);
            }
        };
    }

    //=> factory, attach, Early, Store, create, message
    static Object startsInOrder() {
        return heard();
    }

    //=> /data/app/com.example.notes/base.apk true hello
    static Object hasItsApk() throws IOException {
        try (
            var apk = new java.util.zip.ZipFile(app.getPackageCodePath());
            var asset = app.getAssets().open("greeting.txt")
        ) {
            return (
                apk.getName() +
                " " +
                (apk.getEntry("classes.dex") != null) +
                " " +
                new String(asset.readAllBytes()).strip()
            );
        }
    }

    //=> 7 1.2 Notes 12 Notes null
    static Object knowsItsManifest() throws Exception {
        PackageManager packages = app.getPackageManager();
        PackageInfo info = packages.getPackageInfo(app.getPackageName(), PackageManager.GET_META_DATA);
        Bundle data = info.applicationInfo.metaData;
        return (
            info.versionCode +
            " " +
            info.versionName +
            " " +
            info.applicationInfo.loadLabel(packages) +
            " " +
            data.getInt("limit") +
            " " +
            data.getString("title") +
            " " +
            info.activities
        );
    }

    //=> com.example.notes 7 null null
    static Object describesOnlyArchivesThatItCanRead() {
        PackageManager packages = app.getPackageManager();
        PackageInfo own = packages.getPackageArchiveInfo(app.getPackageCodePath(), 0);
        return (
            own.packageName +
            " " +
            own.versionCode +
            " " +
            packages.getPackageArchiveInfo("/dev/null", 0) +
            " " +
            packages.getPackageArchiveInfo("testdata/notes/app/src/main/AndroidManifest.xml", 0)
        );
    }

    //=> com.example.notes.Parts$Main true
    static Object infosSurviveAParcel() throws Exception {
        Parcel parcel = Parcel.obtain();
        app.getPackageManager()
            .getPackageInfo(app.getPackageName(), PackageManager.GET_ACTIVITIES)
            .writeToParcel(parcel, 0);
        parcel.setDataPosition(0);
        ActivityInfo main = PackageInfo.CREATOR.createFromParcel(parcel).activities[0];
        return main.name + " " + main.exported;
    }

    //=> 1 0 0
    static Object resolvesIntents() {
        PackageManager packages = app.getPackageManager();
        Function<String, Integer> count = uri ->
            packages.queryIntentActivities(new Intent(Intent.ACTION_VIEW, Uri.parse(uri)), 0).size();
        String answers = count.apply("notes://open/n1") + " " + count.apply("notes://open/x");
        ComponentName main = packages.getLaunchIntentForPackage(app.getPackageName()).getComponent();
        packages.setComponentEnabledSetting(main, PackageManager.COMPONENT_ENABLED_STATE_DISABLED, 0);
        return answers + " " + count.apply("notes://open/n1");
    }

    //=> !ActivityNotFoundException
    static void findsNoOtherApp() {
        app.startActivity(new Intent(Intent.ACTION_DIAL).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
    }

    //=> [0, -1, -1]
    static Object hasOnlyHarmlessPermissionsThatItAsksFor() {
        return Stream.of("ACCESS_NETWORK_STATE", "CAMERA", "INTERNET")
            .map(name -> app.checkSelfPermission("android.permission." + name))
            .toList();
    }

    //=> /data/user/0/com.example.notes/files/a [a] 5 /data/user_de/0/com.example.notes/cache
    static Object keepsFiles() throws IOException {
        app.openFileOutput("a", Context.MODE_PRIVATE).close();
        app.getSharedPreferences("p", Context.MODE_PRIVATE).edit().putInt("n", 5).commit();
        Context early = app.createDeviceProtectedStorageContext();
        early.moveSharedPreferencesFrom(app, "p");
        return (
            app.getFileStreamPath("a") +
            " " +
            List.of(app.fileList()) +
            " " +
            early.getSharedPreferences("p", Context.MODE_PRIVATE).getInt("n", 0) +
            " " +
            early.getCacheDir()
        );
    }

    //=> !contains a path separator
    static Object keepsFilesInItsFolder() throws IOException {
        return app.openFileOutput("../a", Context.MODE_PRIVATE);
    }

    //=> false false
    static Object cannotChangeItsApk() {
        File apk = new File(app.getPackageCodePath());
        return apk.canWrite() + " " + apk.delete();
    }

    //=> {owner=Notes, size=12, sync=true}
    static Object takesDefaultPreferences() {
        PreferenceManager.setDefaultValues(app, R.xml.settings, false);
        return new TreeMap<>(PreferenceManager.getDefaultSharedPreferences(app).getAll()).toString();
    }

    //=> Carnet Notes
    static Object hasContextsForOtherConfigurations() {
        Configuration french = new Configuration();
        french.setLocale(Locale.FRENCH);
        return app.createConfigurationContext(french).getString(R.string.name) + " " + app.getString(R.string.name);
    }

    //=> 2 1, content://com.example.notes/all/1, content://com.example.notes/all/2
    static Object reachesItsProvider() throws Exception {
        ContentResolver resolver = app.getContentResolver();
        resolver.registerContentObserver(
            NOTES,
            true,
            new ContentObserver(null) {
                @Override
                public void onChange(boolean self, Uri uri) {
                    events.add(uri.toString());
                }
            }
        );
        ArrayList<ContentProviderOperation> batch = new ArrayList<>();
        batch.add(ContentProviderOperation.newInsert(NOTES).withValue("text", "first").build());
        batch.add(ContentProviderOperation.newInsert(NOTES).withValueBackReference("text", 0).build());
        resolver.applyBatch(NOTES.getAuthority(), batch);
        try (Cursor rows = resolver.query(NOTES, null, null, null, null)) {
            rows.moveToLast();
            return rows.getCount() + " " + rows.getString(0) + ", " + heard();
        }
    }

    //=> 200000
    static Object readsAPipe() throws IOException {
        try (InputStream in = app.getContentResolver().openInputStream(NOTES)) {
            return in.readAllBytes().length;
        }
    }

    //=> !No space left on device
    static void fillsNoMoreThanItsShareOfPipes() throws IOException {
        new FileOutputStream(ParcelFileDescriptor.createPipe()[1].getFileDescriptor()).write(new byte[65 << 20]);
    }

    //=> true
    static Object startsAndBindsAService() {
        Intent sync = new Intent(app, Parts.Sync.class);
        app.startService(sync);
        app.startService(sync);
        return app.bindService(sync, CONNECTION, Context.BIND_AUTO_CREATE);
    }

    //=> create, start 1, start 2, bind, connected
    static Object bindsAgain() {
        app.unbindService(CONNECTION);
        app.bindService(new Intent(app, Parts.Sync.class), CONNECTION, Context.BIND_AUTO_CREATE);
        app.stopService(new Intent(app, Parts.Sync.class));
        return heard();
    }

    //=> unbind, rebind, connected
    static Object aBoundServiceOutlivesItsStop() {
        app.unbindService(CONNECTION);
        return heard();
    }

    //=> unbind, destroy
    static Object broadcasts() {
        IntentFilter first = new IntentFilter("ring");
        first.setPriority(9);
        app.registerReceiver(receiver("c"), new IntentFilter("ring"), Context.RECEIVER_NOT_EXPORTED);
        app.registerReceiver(receiver("a"), first, Context.RECEIVER_NOT_EXPORTED);
        app.sendOrderedBroadcast(
            new Intent("ring").setPackage(app.getPackageName()),
            null,
            receiver("end"),
            null,
            0,
            ">",
            null
        );
        return heard();
    }

    //=> a >, bell 0, c >ab, end >abc
    static Object setsAnAlarmAndJobs() {
        Intent bell = new Intent(app, Parts.Bell.class);
        int flags = PendingIntent.FLAG_IMMUTABLE | PendingIntent.FLAG_UPDATE_CURRENT;
        app.getSystemService(AlarmManager.class).set(
            AlarmManager.RTC,
            0,
            PendingIntent.getBroadcast(app, 0, bell, flags)
        );
        PendingIntent.getBroadcast(app, 0, bell.putExtra("times", 2), flags);
        JobScheduler jobs = app.getSystemService(JobScheduler.class);
        ComponentName tidy = new ComponentName(app, Parts.Tidy.class);
        jobs.schedule(new JobInfo.Builder(1, tidy).setRequiresCharging(true).build());
        jobs.schedule(new JobInfo.Builder(2, tidy).setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY).build());
        return heard();
    }

    //=> bell 2, job 1; 2 waits
    static Object aJobWaitsForTheNetwork() {
        return heard() + "; " + app.getSystemService(JobScheduler.class).getAllPendingJobs().get(0).getId() + " waits";
    }

    //=> 4
    static Object keepsStickyBroadcasts() {
        app.sendStickyBroadcast(new Intent("level").putExtra("n", 4));
        return app.registerReceiver(null, new IntentFilter("level")).getIntExtra("n", 0);
    }

    //=> 1 Due
    static Object postsOnlyToChannels() {
        NotificationManager manager = app.getSystemService(NotificationManager.class);
        manager.createNotificationChannel(new NotificationChannel("due", "Due", NotificationManager.IMPORTANCE_LOW));
        manager.notify(1, new Notification.Builder(app, "due").setSmallIcon(1).setContentTitle("Due").build());
        manager.notify(2, new Notification.Builder(app, "other").setSmallIcon(1).build());
        StatusBarNotification[] active = manager.getActiveNotifications();
        return active.length + " " + active[0].getNotification().extras.get(Notification.EXTRA_TITLE);
    }

    //=> null null false null 822
    static Object isADeviceThatLacksThings() {
        return (
            app.getSystemService(ConnectivityManager.class).getActiveNetwork() +
            " " +
            app.getSystemService(SensorManager.class).getDefaultSensor(Sensor.TYPE_LIGHT) +
            " " +
            app.getSystemService(Vibrator.class).hasVibrator() +
            " " +
            app.getSystemService(Context.PRINT_SERVICE) +
            " " +
            app.getSystemService(WindowManager.class).getCurrentWindowMetrics().getBounds().width()
        );
    }

    //=> []
    static Object makesEveryService() throws Exception {
        List<String> failed = new ArrayList<>();
        for (Field field : Context.class.getFields()) {
            if (!field.getName().endsWith("_SERVICE") || !(field.get(null) instanceof String name)) continue;
            try {
                app.getSystemService(name);
            } catch (NoSuchMethodError absent) {
                if (!name.equals(Context.LAYOUT_INFLATER_SERVICE)) failed.add(name);
            }
        }
        return failed.toString();
    }

    //=> !lacks Landroid/app/DownloadManager;->remove
    static Object anUnwrittenServiceFailsWhenItIsUsed() {
        return app.getSystemService(DownloadManager.class).remove(1);
    }

    //=> 1113 0.0 90.0
    static Object worksOutDistancesAndAngles() {
        float[] metres = new float[1];
        Location.distanceBetween(0, 0, 0, 0.01, metres);
        float[] rotation = new float[9];
        SensorManager.getRotationMatrix(rotation, null, new float[] { 0, 0, 9.8f }, new float[] { -30, 0, -40 });
        float[] angles = SensorManager.getOrientation(rotation, new float[3]);
        return Math.round(metres[0]) + " " + Math.abs(angles[1]) + " " + (float) Math.round(Math.toDegrees(angles[0]));
    }

    //=> true
    static Object isOpenToPackers() throws Exception {
        Object thread = Class.forName("android.app.ActivityThread").getMethod("currentActivityThread").invoke(null);
        Field packages = thread.getClass().getDeclaredField("mPackages");
        packages.setAccessible(true);
        Object apk = ((Reference<?>) ((Map<?, ?>) packages.get(thread)).get(app.getPackageName())).get();
        Field loader = apk.getClass().getDeclaredField("mClassLoader");
        loader.setAccessible(true);
        ClassLoader own = new dalvik.system.PathClassLoader("", app.getClassLoader());
        loader.set(apk, own);
        return app.getClassLoader() == own;
    }

    //=> Notes
    static Object choosesItsLanguage() {
        app.getSystemService(LocaleManager.class).setApplicationLocales(LocaleList.forLanguageTags("fr"));
        return app.getString(R.string.name);
    }

    //=> Carnet
    static Object hearsOfTheNewConfiguration() {
        return heard();
    }
}
