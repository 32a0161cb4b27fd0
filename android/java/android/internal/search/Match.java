package android.internal.search;

import android.internal.search.Query.Hit;
import android.internal.search.Tokenizer.Token;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Where a query has found its phrases in one row, which is the text and the tokens of each column. */
public record Match(Query query, List<String> texts, List<List<Token>> tokens, List<Hit> hits) {
    /** One token of a hit. Its term is numbered through the whole query. */
    private record Found(int phrase, int term, int column, int position) {}

    /** A run of a column's tokens. */
    private record Fragment(int column, int start, int end, long score) {}

    /** Any phrase that a fragment has is worth more than all its repetitions. */
    private static final long NEW_PHRASE_SCORE = 1000;
    private static final int MAX_SNIPPET_TOKENS = 64;

    public Match(Query query, List<String> texts, List<List<Token>> tokens) {
        this(query, texts, tokens, query.hits(tokens));
    }

    private List<Found> found() {
        List<Found> found = new ArrayList<>();
        for (Hit hit : hits) {
            int firstTerm = 0;
            for (int phrase = 0; phrase < hit.phrase(); phrase++) firstTerm += query.length(phrase);
            for (int i = 0; i < query.length(hit.phrase()); i++) found.add(
                new Found(hit.phrase(), firstTerm + i, hit.column(), hit.position() + i)
            );
        }
        found.sort(Comparator.comparingInt(Found::column).thenComparingInt(Found::position));
        return found;
    }

    public int count(int phrase, int column) {
        return (int) hits
            .stream()
            .filter(hit -> hit.phrase() == phrase && hit.column() == column)
            .count();
    }

    /** For each token that was found: its column, its term, and where it starts and how long it is, in bytes. */
    public String offsets() {
        StringJoiner numbers = new StringJoiner(" ");
        for (Found found : found()) {
            String text = texts.get(found.column);
            Token token = tokens.get(found.column).get(found.position);
            numbers.add(
                found.column +
                    " " +
                    found.term +
                    " " +
                    bytes(text, 0, token.start()) +
                    " " +
                    bytes(text, token.start(), token.end())
            );
        }
        return numbers.toString();
    }

    private static int bytes(String text, int from, int to) {
        return text.substring(from, to).getBytes(StandardCharsets.UTF_8).length;
    }

    /** Returns the run of so many tokens that has the most of the phrases, with those between the two marks. */
    public String snippet(String open, String close, String ellipsis, int onlyColumn, int size) {
        List<Found> found = found()
            .stream()
            .filter(f -> onlyColumn < 0 || f.column == onlyColumn)
            .toList();
        int width = Math.min(Math.abs(size), MAX_SNIPPET_TOKENS);
        if (width == 0 || onlyColumn >= texts.size()) return "";
        Fragment best = fragment(List.of(), Math.max(onlyColumn, 0), 0, width);
        for (int i = 0; i < found.size(); i++) {
            Fragment next = fragment(found.subList(i, found.size()), found.get(i).column, found.get(i).position, width);
            if (next.score > best.score) best = next;
        }
        String text = texts.get(best.column);
        List<Token> all = tokens.get(best.column);
        StringBuilder snippet = new StringBuilder(best.start > 0 ? ellipsis : "");
        int at = best.start > 0 ? all.get(best.start).start() : 0;
        for (Found f : found) {
            if (f.column != best.column || f.position < best.start || f.position >= best.end) continue;
            Token token = all.get(f.position);
            if (token.start() < at) continue; // Another phrase has marked it.
            snippet.append(text, at, token.start()).append(open).append(text, token.start(), token.end()).append(close);
            at = token.end();
        }
        if (best.end == all.size()) return snippet + text.substring(at);
        return snippet + text.substring(at, all.get(best.end - 1).end()) + ellipsis;
    }

    /** Takes what was found within a width of the first position, and centres the fragment on that. */
    private Fragment fragment(List<Found> found, int column, int first, int width) {
        BitSet phrases = new BitSet();
        int count = 0;
        int last = first;
        for (Found f : found) {
            if (f.column != column || f.position >= first + width) break;
            phrases.set(f.phrase);
            last = f.position;
            count++;
        }
        int total = tokens.get(column).size();
        int spare = width - (last - first + 1);
        int start = Math.max(Math.min(first - (spare + 1) / 2, total - width), 0);
        return new Fragment(
            column,
            start,
            Math.min(start + width, total),
            NEW_PHRASE_SCORE * phrases.cardinality() + count
        );
    }
}
