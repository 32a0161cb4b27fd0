import android.text.Editable;
import android.text.Html;
import android.text.InputFilter;
import android.text.SpannableString;
import android.text.SpannableStringBuilder;
import android.text.Spanned;
import android.text.TextUtils;
import android.text.TextWatcher;
import android.text.format.DateFormat;
import android.text.format.DateUtils;
import android.text.style.StrikethroughSpan;
import android.text.style.URLSpan;
import android.text.style.UnderlineSpan;
import android.text.util.Linkify;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

class Texts {

    private static String ranges(Spanned text) {
        StringJoiner all = new StringJoiner(" ", text.toString().replace('\n', '|') + ":\n", "");
        for (Object span : text.getSpans(0, text.length(), Object.class)) {
            all.add(span.getClass().getSimpleName() + " " + text.getSpanStart(span) + "-" + text.getSpanEnd(span));
        }
        return all.toString();
    }

    //=> a<bc<d:
    //=> UnderlineSpan 2-4 StrikethroughSpan 1-5
    static Object onlyInclusiveSpansGrow() {
        var text = new SpannableStringBuilder("abcd");
        text.setSpan(new UnderlineSpan(), 1, 3, Spanned.SPAN_EXCLUSIVE_EXCLUSIVE);
        text.setSpan(new StrikethroughSpan(), 1, 3, Spanned.SPAN_INCLUSIVE_INCLUSIVE);
        return ranges(text.insert(3, "<").insert(1, "<"));
    }

    //=> [before 1 1 2, on ab, after]
    static Object watchersHearOfFilteredText() {
        List<String> log = new ArrayList<>();
        var text = new SpannableStringBuilder("ax");
        text.setFilters(new InputFilter[] { new InputFilter.LengthFilter(3) });
        TextWatcher watcher = new TextWatcher() {
            public void beforeTextChanged(CharSequence s, int start, int count, int after) {
                log.add("before " + start + " " + count + " " + after);
            }

            public void onTextChanged(CharSequence s, int start, int before, int count) {
                log.add("on " + s.subSequence(0, 2));
            }

            public void afterTextChanged(Editable s) {
                log.add("after");
            }
        };
        text.setSpan(watcher, 0, 2, Spanned.SPAN_INCLUSIVE_INCLUSIVE);
        text.replace(1, 2, "bcdef");
        return log;
    }

    //=> T||a b é|c||x||:
    //=> RelativeSizeSpan 0-1 StyleSpan 0-1 StyleSpan 5-6 UnderlineSpan 3-6 StyleSpan 6-8 BulletSpan 12-14
    static Object html() {
        return ranges(Html.fromHtml("<h1>T</h1><p><u>a \n <i>b</u> &eacute;</i><br>c<ul><li>x</ul>"));
    }

    //=> [http://a.org/x?y=1, mailto:me@b.org, tel:+4930123456]
    static Object links() {
        var text = new SpannableString("See a.org/x?y=1, me@b.org or +49 30 123456.");
        Linkify.addLinks(text, Linkify.ALL);
        return Arrays.stream(text.getSpans(0, text.length(), URLSpan.class))
            .map(URLSpan::getURL)
            .toList();
    }

    //=> [EEEE, MMMM d, y, d. MMM, HH:mm]
    static Object patternsForSkeletons() {
        return List.of(
            DateFormat.getBestDateTimePattern(Locale.US, "yMMMMdEEEE"),
            DateFormat.getBestDateTimePattern(Locale.GERMANY, "MMMd"),
            DateFormat.getBestDateTimePattern(Locale.GERMANY, "jm")
        );
    }

    //=> [January 2, 1970, 3 hours ago, Jan 1 – Jan 3, 1970]
    static Object dates() {
        long day = DateUtils.DAY_IN_MILLIS;
        int flags = DateUtils.FORMAT_SHOW_DATE | DateUtils.FORMAT_UTC;
        return List.of(
            DateUtils.formatDateTime(null, day, flags),
            DateUtils.getRelativeTimeSpanString(0, day / 8, 0),
            DateUtils.formatDateRange(null, 0, 3 * day, flags | DateUtils.FORMAT_ABBREV_MONTH)
        );
    }

    //=> [Sunday, Sat, December]
    static Object namesOfDaysAndMonths() {
        return List.of(
            DateUtils.getDayOfWeekString(Calendar.SUNDAY, DateUtils.LENGTH_LONG),
            DateUtils.getDayOfWeekString(Calendar.SATURDAY, DateUtils.LENGTH_MEDIUM),
            DateUtils.getMonthString(Calendar.DECEMBER, DateUtils.LENGTH_LONG)
        );
    }

    //=> [601, 300, 300, -1]
    static Object searchingLongText() {
        CharSequence text = new SpannableString(("-".repeat(300) + "x").repeat(2) + "y");
        return List.of(
            TextUtils.indexOf(text, "xy"),
            TextUtils.indexOf(text, 'x'),
            TextUtils.lastIndexOf(text, 'x', 600),
            TextUtils.indexOf(text, "xy", 0, 602)
        );
    }
}
