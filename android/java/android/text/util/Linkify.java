package android.text.util;

import android.text.Spannable;
import android.text.SpannableString;
import android.text.Spanned;
import android.text.method.LinkMovementMethod;
import android.text.style.URLSpan;
import android.util.Patterns;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Street addresses are not found: Android has given that up too. */
public class Linkify {

    public static final int WEB_URLS = 1;
    public static final int EMAIL_ADDRESSES = 2;
    public static final int PHONE_NUMBERS = 4;
    public static final int MAP_ADDRESSES = 8;
    public static final int ALL = 15;

    public interface MatchFilter {
        boolean acceptMatch(CharSequence text, int start, int end);
    }

    public interface TransformFilter {
        String transformUrl(Matcher match, String url);
    }

    public static final MatchFilter sUrlMatchFilter = (text, start, end) -> start == 0 || text.charAt(start - 1) != '@';
    public static final MatchFilter sPhoneNumberMatchFilter = (text, start, end) -> countDigits(text, start, end) >= 5;
    public static final TransformFilter sPhoneNumberTransformFilter = (match, url) -> Patterns.digitsAndPlusOnly(match);

    private record Link(int start, int end, String url) {}

    private static long countDigits(CharSequence text, int start, int end) {
        return text.subSequence(start, end).chars().filter(Character::isDigit).count();
    }

    /** Of national numbering plans, it knows only North America's. */
    private static boolean canBeDialled(CharSequence text, int start, int end) {
        String number = text.subSequence(start, end).toString().replaceAll("[^+0-9]", "");
        boolean isAmerican = !number.startsWith("+") && Set.of("US", "CA").contains(Locale.getDefault().getCountry());
        return number.matches(isAmerican ? "(1?[2-9][0-9]{2})?[0-9]{7}" : "\\+?[0-9]{7,15}");
    }

    /** Numbers may stand side by side, so a match that is too long is cut at a space. */
    private static List<Link> findPhoneNumbers(CharSequence text) {
        List<Link> links = new ArrayList<>();
        Matcher match = Patterns.PHONE.matcher(text);
        while (match.find()) {
            for (int start = match.start(); start < match.end(); ) {
                int end = endOfPhoneNumber(text, start, match.end());
                if (end < 0) break;
                links.add(
                    new Link(start, end, "tel:" + text.subSequence(start, end).toString().replaceAll("[^+0-9]", ""))
                );
                start = end;
                while (start < match.end() && !Character.isDigit(text.charAt(start))) start++;
            }
        }
        return links;
    }

    /** Returns the end of the longest number that starts at a place, or -1. */
    private static int endOfPhoneNumber(CharSequence text, int start, int limit) {
        final int longest = 40;
        for (int end = Math.min(limit, start + longest); end > start; end--) {
            boolean endsGroup = end == limit || (text.charAt(end) == ' ' && Character.isDigit(text.charAt(end - 1)));
            if (endsGroup && canBeDialled(text, start, end)) return end;
        }
        return -1;
    }

    public static final boolean addLinks(Spannable text, int mask) {
        return addLinks(text, mask, null);
    }

    public static final boolean addLinks(Spannable text, int mask, Function<String, URLSpan> makeSpan) {
        if (mask == 0) return false;
        for (URLSpan old : text.getSpans(0, text.length(), URLSpan.class)) text.removeSpan(old);
        List<Link> links = new ArrayList<>();
        if ((mask & WEB_URLS) != 0) links.addAll(
            find(text, Patterns.WEB_URL, List.of("http://", "https://", "rtsp://", "ftp://"), sUrlMatchFilter, null)
        );
        if ((mask & EMAIL_ADDRESSES) != 0) links.addAll(
            find(text, Patterns.EMAIL_ADDRESS, List.of("mailto:"), null, null)
        );
        if ((mask & PHONE_NUMBERS) != 0) links.addAll(findPhoneNumbers(text));
        // Of two that overlap, the longer stays.
        links.sort(Comparator.comparingInt(link -> link.start - link.end));
        BitSet taken = new BitSet();
        List<Link> kept = new ArrayList<>();
        for (Link link : links) {
            if (!taken.get(link.start, link.end).isEmpty()) continue;
            taken.set(link.start, link.end);
            kept.add(link);
        }
        kept.sort(Comparator.comparingInt(Link::start));
        return apply(text, kept, makeSpan);
    }

    public static final boolean addLinks(Spannable text, Pattern pattern, String scheme) {
        return addLinks(text, pattern, scheme, null, null);
    }

    public static final boolean addLinks(
        Spannable text,
        Pattern pattern,
        String scheme,
        MatchFilter filter,
        TransformFilter transform
    ) {
        return addLinks(text, pattern, scheme, null, filter, transform);
    }

    public static final boolean addLinks(
        Spannable text,
        Pattern pattern,
        String scheme,
        String[] others,
        MatchFilter filter,
        TransformFilter transform
    ) {
        return addLinks(text, pattern, scheme, others, filter, transform, null);
    }

    public static final boolean addLinks(
        Spannable text,
        Pattern pattern,
        String scheme,
        String[] others,
        MatchFilter filter,
        TransformFilter transform,
        Function<String, URLSpan> makeSpan
    ) {
        List<String> schemes = new ArrayList<>(others == null ? List.of() : Arrays.asList(others));
        schemes.add(0, scheme);
        schemes.replaceAll(name -> Objects.toString(name, "").toLowerCase(Locale.ROOT));
        return apply(text, find(text, pattern, schemes, filter, transform), makeSpan);
    }

    public static final boolean addLinks(TextView view, int mask) {
        return inView(view, text -> addLinks(text, mask));
    }

    public static final void addLinks(TextView view, Pattern pattern, String scheme) {
        addLinks(view, pattern, scheme, null, null);
    }

    public static final void addLinks(
        TextView view,
        Pattern pattern,
        String scheme,
        MatchFilter filter,
        TransformFilter transform
    ) {
        addLinks(view, pattern, scheme, null, filter, transform);
    }

    public static final void addLinks(
        TextView view,
        Pattern pattern,
        String scheme,
        String[] others,
        MatchFilter filter,
        TransformFilter transform
    ) {
        inView(view, text -> addLinks(text, pattern, scheme, others, filter, transform));
    }

    private static boolean inView(TextView view, Predicate<Spannable> addLinks) {
        Spannable text = view.getText() instanceof Spannable own ? own : new SpannableString(view.getText());
        if (!addLinks.test(text)) return false;
        if (
            view.getLinksClickable() && !(view.getMovementMethod() instanceof LinkMovementMethod)
        ) view.setMovementMethod(LinkMovementMethod.getInstance());
        if (text != view.getText()) view.setText(text);
        return true;
    }

    /** A match that has none of the schemes gets the first. */
    private static List<Link> find(
        Spannable text,
        Pattern pattern,
        List<String> schemes,
        MatchFilter filter,
        TransformFilter transform
    ) {
        List<Link> links = new ArrayList<>();
        for (Matcher match = pattern.matcher(text); match.find(); ) {
            if (filter != null && !filter.acceptMatch(text, match.start(), match.end())) continue;
            String url = transform == null ? match.group() : transform.transformUrl(match, match.group());
            String own = schemes
                .stream()
                .filter(scheme -> url.regionMatches(true, 0, scheme, 0, scheme.length()))
                .findFirst()
                .orElse(null);
            links.add(
                new Link(
                    match.start(),
                    match.end(),
                    own == null ? schemes.get(0) + url : own + url.substring(own.length())
                )
            );
        }
        return links;
    }

    private static boolean apply(Spannable text, List<Link> links, Function<String, URLSpan> makeSpan) {
        for (Link link : links) {
            text.setSpan(
                makeSpan == null ? new URLSpan(link.url) : makeSpan.apply(link.url),
                link.start,
                link.end,
                Spanned.SPAN_EXCLUSIVE_EXCLUSIVE
            );
        }
        return !links.isEmpty();
    }
}
