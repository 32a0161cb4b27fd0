import android.app.ActivityThread;
import android.content.ContentValues;
import android.content.Context;
import android.content.SearchRecentSuggestionsProvider;
import android.content.pm.ProviderInfo;
import android.database.Cursor;
import android.database.DataSetObserver;
import android.database.MatrixCursor;
import android.graphics.Bitmap;
import android.graphics.Camera;
import android.graphics.Canvas;
import android.graphics.ColorSpace;
import android.graphics.Matrix;
import android.graphics.Paint;
import android.graphics.RectF;
import android.graphics.drawable.shapes.RoundRectShape;
import android.location.Address;
import android.location.Criteria;
import android.location.Location;
import android.net.Uri;
import android.net.http.SslCertificate;
import android.net.http.SslError;
import android.os.Binder;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.TokenWatcher;
import android.sax.RootElement;
import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import android.telephony.PhoneNumberUtils;
import android.text.SpannableString;
import android.text.TextPaint;
import android.text.TextUtils;
import android.text.format.Time;
import android.text.style.RelativeSizeSpan;
import android.text.style.URLSpan;
import android.text.util.Linkify;
import android.util.Patterns;
import android.util.Xml;
import android.view.View;
import android.view.ViewConfiguration;
import android.view.ViewGroup;
import android.view.animation.Transformation;
import android.view.inputmethod.EditorInfo;
import android.webkit.URLUtil;
import android.widget.AlphabetIndexer;
import android.widget.BaseAdapter;
import android.widget.Filter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import javax.crypto.KeyGenerator;

/** Small classes that apps lean on. */
class Helpers {

    private static <T extends Parcelable> T throughParcel(T value, Parcelable.Creator<T> creator) {
        Parcel parcel = Parcel.obtain();
        value.writeToParcel(parcel, 0);
        parcel.setDataPosition(0);
        return creator.createFromParcel(parcel);
    }

    //=> [2, null, High St, 51.5, false, en_GB]
    static Object addressSurvivesAParcel() {
        Address address = new Address(Locale.UK);
        address.setAddressLine(2, "High St");
        address.setLatitude(51.5);
        Address copy = throughParcel(address, Address.CREATOR);
        return Arrays.asList(
            copy.getMaxAddressLineIndex(),
            copy.getAddressLine(0),
            copy.getAddressLine(2),
            copy.getLatitude(),
            copy.hasLongitude(),
            copy.getLocale()
        );
    }

    //=> true
    static Object fineCriteriaWantHighAccuracy() {
        Criteria criteria = new Criteria();
        criteria.setAccuracy(Criteria.ACCURACY_FINE);
        return throughParcel(criteria, Criteria.CREATOR).getHorizontalAccuracy() == Criteria.ACCURACY_HIGH;
    }

    //=> [0.0, 0.0, 0.0]
    static Object noWayFromAPlaceToItself() {
        float[] results = new float[3];
        Location.distanceBetween(10, 20, 10, 20, results);
        return Arrays.toString(results);
    }

    //=> [Name, -1]
    static Object editorInfoSurvivesAParcel() {
        EditorInfo info = new EditorInfo();
        info.hintText = "Name";
        EditorInfo copy = throughParcel(info, EditorInfo.CREATOR);
        return List.of(copy.hintText, copy.initialSelEnd);
    }

    //=> [a.example, Smith, Jones, , 3]
    static Object certificateNamesAndErrors() {
        SslCertificate made = new SslCertificate("CN=a.example,O=Smith\\, Jones", "CN=b", new Date(0), new Date(1000));
        SslCertificate.DName name = SslCertificate.restoreState(SslCertificate.saveState(made)).getIssuedTo();
        SslError error = new SslError(SslError.SSL_UNTRUSTED, made, "");
        error.addError(SslError.SSL_EXPIRED);
        return List.of(name.getCName(), name.getOName(), name.getUName(), error.getPrimaryError());
    }

    //=> [one, two]
    static Object saxListenersFollowTheirPath() throws Exception {
        List<String> titles = new ArrayList<>();
        RootElement root = new RootElement("feed");
        root.getChild("item").getChild("title").setEndTextElementListener(titles::add);
        Xml.parse(
            "<feed><item><title>one</title></item><x><item><title>no</title></item></x>" +
                "<item><title>two</title></item></feed>",
            root.getContentHandler()
        );
        return titles;
    }

    //=> !'feed' lacks the child 'item'
    static Object saxRequiresAChild() throws Exception {
        RootElement root = new RootElement("feed");
        root.requireChild("item");
        Xml.parse("<feed/>", root.getContentHandler());
        return root;
    }

    //=> [+18003569377, 1-800-555-1212, ,12, true, false]
    static Object phoneNumbers() {
        return List.of(
            PhoneNumberUtils.normalizeNumber("+1 (800) FLOWERS"),
            PhoneNumberUtils.formatNumber("+18005551212").substring(1),
            PhoneNumberUtils.extractPostDialPortion("555-1212,1 2"),
            PhoneNumberUtils.compare("+44 20 7946 0000", "020 7946 0000"),
            PhoneNumberUtils.compare("+44 20 7946 0000", "+33 20 7946 0000")
        );
    }

    //=> [tel:+18005551211, tel:8005551212]
    static Object phoneNumbersSideBySide() {
        SpannableString text = new SpannableString("call +1 800-555-1211 800-555-1212");
        Linkify.addLinks(text, Linkify.PHONE_NUMBERS);
        return Arrays.stream(text.getSpans(0, text.length(), URLSpan.class))
            .map(URLSpan::getURL)
            .toList();
    }

    //=> [a b.pdf, r.png, downloadfile.bin, true, false, true]
    static Object urls() {
        return List.of(
            URLUtil.guessFileName("https://example.com/x/a%20b.pdf?v=1", null, null),
            URLUtil.guessFileName("https://example.com/", "attachment; filename=\"../r\"", "image/png"),
            URLUtil.guessFileName("https://example.com/", null, null),
            URLUtil.isValidUrl("HTTPS://example.com"),
            URLUtil.isValidUrl("example.com"),
            Patterns.TOP_LEVEL_DOMAIN.matcher("org").matches()
        );
    }

    //=> [true, true]
    static Object ellipsisCountsSpans() {
        TextPaint paint = new TextPaint();
        SpannableString text = new SpannableString("a line of text");
        float width = paint.measureText(text.toString());
        boolean fits = TextUtils.ellipsize(text, paint, width + 1, TextUtils.TruncateAt.END) == text;
        text.setSpan(new RelativeSizeSpan(2), 0, 6, 0);
        CharSequence cut = TextUtils.ellipsize(text, paint, width + 1, TextUtils.TruncateAt.END);
        return List.of(fits, cut.toString().endsWith("\u2026"));
    }

    //=> c(ba)
    static Object reversedTextTurnsBrackets() {
        return TextUtils.getReverse("(ab)c", 0, 5).toString();
    }

    //=> [53, 1]
    static Object weekNumbers() {
        Time time = new Time(Time.TIMEZONE_UTC);
        time.set(3, 0, 2021);
        time.normalize(true);
        int first = time.getWeekNumber();
        time.monthDay++;
        time.normalize(true);
        return List.of(first, time.getWeekNumber());
    }

    //=> [0, ff000000, 0]
    static Object roundRectShapeHasAHole() {
        float[] radii = new float[8];
        Arrays.fill(radii, 8);
        RoundRectShape shape = new RoundRectShape(radii, new RectF(4, 4, 4, 4), null);
        shape.resize(20, 20);
        Bitmap bitmap = Bitmap.createBitmap(20, 20, Bitmap.Config.ARGB_8888);
        shape.draw(new Canvas(bitmap), new Paint());
        return List.of(bitmap.getPixel(0, 0), Integer.toHexString(bitmap.getPixel(10, 1)), bitmap.getPixel(10, 10));
    }

    //=> [50.0, 40.0]
    static Object cameraHalvesWhatIsTwiceAsFar() {
        Camera camera = new Camera();
        camera.translate(0, 20, 576);
        camera.save();
        camera.rotateY(30);
        camera.restore();
        Matrix matrix = new Matrix();
        camera.getMatrix(matrix);
        float[] point = { 100, 100 };
        matrix.mapPoints(point);
        return Arrays.toString(point);
    }

    //=> [0.25, 8]
    static Object transformationsComposeAndSlopIsInDp() {
        Transformation half = new Transformation();
        half.setAlpha(0.5f);
        half.compose(half);
        return List.of(half.getAlpha(), new ViewConfiguration().getScaledTouchSlop());
    }

    //=> 0.447 0.407
    static Object blackBodyAt2856KelvinIsIlluminantA() {
        float[] xyz = ColorSpace.cctToXyz(2856);
        float sum = xyz[0] + xyz[1] + xyz[2];
        return "%.3f %.3f".formatted(xyz[0] / sum, Math.floor((1000 * xyz[1]) / sum) / 1000);
    }

    //=> [cat, cart]
    static Object recentSearchesAreSuggestedOnceAndNewestFirst() {
        var provider = new SearchRecentSuggestionsProvider() {
            {
                setupSuggestions("searches", DATABASE_MODE_QUERIES);
            }
        };
        Context context = ActivityThread.currentApplication();
        provider.attachInfo(context, new ProviderInfo());
        for (String query : List.of("cat", "dog", "cart", "cat")) {
            ContentValues row = new ContentValues();
            row.put("display1", query);
            provider.insert(Uri.parse("content://searches/suggestions"), row);
        }
        Cursor rows = provider.query(
            Uri.parse("content://searches/search_suggest_query"),
            null,
            null,
            new String[] { "ca" },
            null
        );
        List<String> found = new ArrayList<>();
        while (rows.moveToNext()) found.add(rows.getString(rows.getColumnIndex("suggest_text_1")));
        return found;
    }

    //=> [1, 3, 3, 2]
    static Object alphabetIndexer() {
        MatrixCursor names = new MatrixCursor(new String[] { "name" });
        for (String name : List.of("Ann", "bob", "Bea", "Dan")) names.addRow(List.of(name));
        AlphabetIndexer indexer = new AlphabetIndexer(names, 0, " ABCD");
        return List.of(
            indexer.getPositionForSection(2),
            indexer.getPositionForSection(3),
            indexer.getPositionForSection(4),
            indexer.getSectionForPosition(1)
        );
    }

    //=> [changed]
    static Object adapterTellsItsObservers() {
        List<String> log = new ArrayList<>();
        BaseAdapter adapter = new BaseAdapter() {
            public int getCount() {
                return 0;
            }

            public Object getItem(int position) {
                return null;
            }

            public long getItemId(int position) {
                return position;
            }

            public View getView(int position, View reused, ViewGroup parent) {
                return reused;
            }
        };
        adapter.registerDataSetObserver(
            new DataSetObserver() {
                public void onChanged() {
                    log.add("changed");
                }
            }
        );
        adapter.notifyDataSetChanged();
        return log;
    }

    //=> abc from Filter to owner
    static Object filterWorksAsideAndPublishesAtHome() throws Exception {
        HandlerThread owner = new HandlerThread("owner");
        owner.start();
        CompletableFuture<String> published = new CompletableFuture<>();
        new Handler(owner.getLooper()).post(() ->
            new Filter() {
                protected FilterResults performFiltering(CharSequence text) {
                    FilterResults results = new FilterResults();
                    results.values = text + " from " + Thread.currentThread().getName();
                    return results;
                }

                protected void publishResults(CharSequence text, FilterResults results) {
                    published.complete(results.values + " to " + Thread.currentThread().getName());
                }
            }.filter("abc")
        );
        String result = published.get();
        owner.quit();
        return result;
    }

    //=> [acquired, released]
    static Object tokenWatcher() throws Exception {
        HandlerThread thread = new HandlerThread("watcher");
        thread.start();
        BlockingQueue<String> log = new LinkedBlockingQueue<>();
        TokenWatcher watcher = new TokenWatcher(new Handler(thread.getLooper()), null) {
            public void acquired() {
                log.add("acquired");
            }

            public void released() {
                log.add("released");
            }
        };
        Binder token = new Binder();
        watcher.acquire(token, "a");
        watcher.acquire(token, "a");
        String first = log.take();
        watcher.release(token);
        String second = log.take();
        thread.quit();
        return List.of(first, second);
    }

    //=> 1000
    static Object keySpecKeepsItsOwnDates() {
        Date start = new Date(1000);
        KeyGenParameterSpec spec = new KeyGenParameterSpec.Builder("a", 0).setKeyValidityStart(start).build();
        start.setTime(2000);
        spec.getKeyValidityStart().setTime(3000);
        return spec.getKeyValidityStart().getTime();
    }

    //=> !only digest must be SHA-256
    static Object hmacKeyHasOneDigest() throws Exception {
        KeyGenerator generator = KeyGenerator.getInstance("HmacSHA256", "AndroidKeyStore");
        generator.init(new KeyGenParameterSpec.Builder("a", KeyProperties.PURPOSE_SIGN).setDigests("SHA-1").build());
        return generator;
    }
}
