package android.internal.search;

import android.database.sqlite.SQLiteException;
import android.internal.search.Tokenizer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What MATCH looks for, in the standard syntax of FTS3, which is the one that Android has. NEAR binds most tightly,
 * then OR, and last the AND that a space stands for. A minus before a term excludes the rows that have it.
 */
public final class Query {

    /** A place where a phrase is: a column, and the number of its first token there. */
    public record Hit(int phrase, int column, int position) {}

    private record Term(String text, boolean isPrefix, boolean mustBeFirst) {
        boolean isAt(List<Token> tokens, int position) {
            if (position >= tokens.size() || (mustBeFirst && position > 0)) return false;
            String found = tokens.get(position).term();
            return isPrefix ? found.startsWith(text) : found.equals(text);
        }
    }

    /** At most reach tokens may lie between it and the phrase before it in a chain of NEARs. */
    private record Phrase(int number, List<Term> terms, int column, int reach) {}

    public static final int ANY_COLUMN = -1;
    private static final int DEFAULT_REACH = 10;
    private static final Pattern PART = Pattern.compile(
        "(?<operator>OR|NEAR(?:/(?<reach>\\d{1,9}))?)(?=[\\s\"]|$)" +
            "|(?:(?<column>\\w+):\\s*)?(?:\"(?<quoted>[^\"]*)\"|(?<word>[^\\s\"]+)|\")"
    );

    /** The phrases that are sought, in the order in which they were written. */
    private final List<Phrase> phrases = new ArrayList<>();
    /** A row must satisfy each choice: for one of its chains, it must have all the phrases near each other. */
    private final List<List<List<Phrase>>> choices = new ArrayList<>();
    private final List<Phrase> excluded = new ArrayList<>();
    private final String text;
    /** The operator that waits for its right side, if any. */
    private String operator;
    private int reach;

    public Query(String text, Tokenizer tokenizer, List<String> columns, int defaultColumn) {
        this.text = text;
        for (Matcher part = PART.matcher(text); part.find(); ) {
            if (part.group("operator") != null) {
                require(operator == null && !choices.isEmpty());
                operator = part.group("operator");
                reach = part.group("reach") == null ? DEFAULT_REACH : Integer.parseInt(part.group("reach"));
            } else {
                int column = indexOf(columns, part.group("column"));
                String before = column == ANY_COLUMN && part.group("column") != null ? part.group("column") + ":" : "";
                if (column == ANY_COLUMN) column = defaultColumn;
                require(part.group("quoted") != null || part.group("word") != null);
                addWords(
                    before + (part.group("word") == null ? "" : part.group("word")),
                    tokenizer,
                    column,
                    defaultColumn
                );
                if (part.group("quoted") != null) add(terms(part.group("quoted"), tokenizer), column);
            }
        }
        require(operator == null && (excluded.isEmpty() || !choices.isEmpty()));
    }

    private void require(boolean isWellFormed) {
        if (!isWellFormed) throw new SQLiteException("malformed MATCH expression: [" + text + "]");
    }

    private static int indexOf(List<String> columns, String name) {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).equalsIgnoreCase(name)) return i;
        }
        return ANY_COLUMN;
    }

    private static Term term(String text, Token token) {
        return new Term(token.term(), text.startsWith("*", token.end()), text.startsWith("^", token.start() - 1));
    }

    private static List<Term> terms(String text, Tokenizer tokenizer) {
        return tokenizer
            .tokens(text)
            .stream()
            .map(token -> term(text, token))
            .toList();
    }

    /** Outside quotes, each token is a phrase of its own, and even a hyphen within a word is a minus. */
    private void addWords(String words, Tokenizer tokenizer, int firstColumn, int defaultColumn) {
        int column = firstColumn;
        for (Token token : tokenizer.tokens(words)) {
            List<Term> terms = List.of(term(words, token));
            if (words.startsWith("-", token.start() - 1) || words.startsWith("-^", token.start() - 2)) {
                require(operator == null);
                excluded.add(new Phrase(-1, terms, column, 0));
            } else {
                add(terms, column);
            }
            column = defaultColumn;
        }
    }

    private void add(List<Term> terms, int column) {
        if (operator == null) choices.add(new ArrayList<>());
        List<List<Phrase>> chains = choices.getLast();
        if (operator == null || operator.equals("OR")) chains.add(new ArrayList<>());
        Phrase phrase = new Phrase(phrases.size(), terms, column, reach);
        phrases.add(phrase);
        chains.getLast().add(phrase);
        operator = null;
    }

    public int phraseCount() {
        return phrases.size();
    }

    public int length(int phrase) {
        return phrases.get(phrase).terms.size();
    }

    /** A row is the tokens of each column. */
    public boolean matches(List<List<Token>> row) {
        for (List<List<Phrase>> chains : choices) {
            if (chains.stream().allMatch(chain -> find(chain, row).isEmpty())) return false;
        }
        return !choices.isEmpty() && excluded.stream().allMatch(phrase -> find(phrase, row).isEmpty());
    }

    /** Returns where the phrases are, whether or not the row matches as a whole. */
    public List<Hit> hits(List<List<Token>> row) {
        return choices
            .stream()
            .flatMap(List::stream)
            .flatMap(chain -> find(chain, row).stream())
            .toList();
    }

    private static List<Hit> find(Phrase phrase, List<List<Token>> row) {
        List<Hit> hits = new ArrayList<>();
        for (int column = 0; column < row.size(); column++) {
            if (phrase.terms.isEmpty() || (phrase.column != ANY_COLUMN && phrase.column != column)) continue;
            for (int position = 0; position < row.get(column).size(); position++) {
                int found = 0;
                while (found < phrase.terms.size() && phrase.terms.get(found).isAt(row.get(column), position + found))
                    found++;
                if (found == phrase.terms.size()) hits.add(new Hit(phrase.number, column, position));
            }
        }
        return hits;
    }

    /** Drops each hit that has none of the previous phrase near it, and then, going back, none of the next. */
    private List<Hit> find(List<Phrase> chain, List<List<Token>> row) {
        List<List<Hit>> hits = new ArrayList<>();
        for (Phrase phrase : chain) hits.add(find(phrase, row));
        for (int i = 1; i < chain.size(); i++) keepNear(hits.get(i), hits.get(i - 1), chain.get(i).reach);
        for (int i = chain.size() - 1; i > 0; i--) keepNear(hits.get(i - 1), hits.get(i), chain.get(i).reach);
        return hits.size() == 1 ? hits.get(0) : hits.stream().flatMap(List::stream).toList();
    }

    private void keepNear(List<Hit> hits, List<Hit> others, int most) {
        hits.removeIf(hit ->
            others.stream().noneMatch(other -> precedes(hit, other, most) || precedes(other, hit, most))
        );
    }

    private boolean precedes(Hit first, Hit second, int most) {
        int between = second.position - first.position - length(first.phrase);
        return first.column == second.column && between >= 0 && between <= most;
    }
}
