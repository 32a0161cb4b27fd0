package com.example.notes;

import static com.example.notes.Notes.events;

import android.app.Activity;
import android.app.Service;
import android.app.job.JobParameters;
import android.app.job.JobService;
import android.content.BroadcastReceiver;
import android.content.ContentProvider;
import android.content.ContentUris;
import android.content.ContentValues;
import android.content.Context;
import android.content.Intent;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.Binder;
import android.os.IBinder;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

public class Parts {

    public static class Main extends Activity {

        String describe() {
            int accent = obtainStyledAttributes(new int[] { android.R.attr.colorAccent }).getColor(0, 0);
            return getTitle() + " " + Integer.toHexString(accent) + " " + (getApplication() == Notes.app);
        }

        int twice(int n) {
            return 2 * n;
        }
    }

    public static class Store extends ContentProvider {

        private final List<Object> rows = new ArrayList<>();

        @Override
        public boolean onCreate() {
            return events.add(getClass().getSimpleName());
        }

        @Override
        public Cursor query(Uri uri, String[] columns, String selection, String[] arguments, String order) {
            MatrixCursor cursor = new MatrixCursor(new String[] { "text" });
            for (Object row : rows) cursor.addRow(List.of(row));
            return cursor;
        }

        @Override
        public Uri insert(Uri uri, ContentValues values) {
            rows.add(values.get("text"));
            Uri made = ContentUris.withAppendedId(uri, rows.size());
            getContext().getContentResolver().notifyChange(made, null);
            return made;
        }

        @Override
        public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
            return openPipeHelper(uri, null, null, null, (pipe, from, type, options, none) -> {
                try {
                    OutputStream out = new FileOutputStream(pipe.getFileDescriptor());
                    for (int i = 0; i < 5; i++) out.write(new byte[40_000]);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }

        @Override
        public String getType(Uri uri) {
            return "text/plain";
        }

        @Override
        public int update(Uri uri, ContentValues values, String selection, String[] arguments) {
            return 0;
        }

        @Override
        public int delete(Uri uri, String selection, String[] arguments) {
            return 0;
        }
    }

    public static class Early extends Store {}

    public static class Sync extends Service {

        @Override
        public void onCreate() {
            events.add("create");
        }

        @Override
        public int onStartCommand(Intent intent, int flags, int id) {
            events.add("start " + id);
            return START_NOT_STICKY;
        }

        @Override
        public IBinder onBind(Intent intent) {
            events.add("bind");
            return new Binder();
        }

        @Override
        public boolean onUnbind(Intent intent) {
            return events.add("unbind");
        }

        @Override
        public void onRebind(Intent intent) {
            events.add("rebind");
        }

        @Override
        public void onDestroy() {
            events.add("destroy");
        }
    }

    public static class Tidy extends JobService {

        @Override
        public boolean onStartJob(JobParameters job) {
            events.add("job " + job.getJobId());
            return false;
        }

        @Override
        public boolean onStopJob(JobParameters job) {
            return false;
        }
    }

    public static class Bell extends BroadcastReceiver {

        @Override
        public void onReceive(Context context, Intent intent) {
            events.add("bell " + intent.getIntExtra("times", 0));
            if (isOrderedBroadcast()) setResultData(getResultData() + "b");
        }
    }
}
