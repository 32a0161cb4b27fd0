package jdk.internal.libcore.regex;

/**
 * Translates a set in brackets, whose opening bracket has been read.
 *
 * <p>Items side by side are a union. "&&" and "--" intersect and subtract, from left to right, and bind less tightly.
 * Between two sets in brackets, one "&" or "-" does the same. "[:name:]" is a property, alone or within a set.
 */
final class IcuSet {

    private final Source in;
    /** The items since the last operator. */
    private final StringBuilder union = new StringBuilder();
    /** What stands before the last operator, with that operator and the bracket that opens its operand. */
    private String pending = "";
    private boolean followsSet;

    IcuSet(Source in) {
        this.in = in;
    }

    String read() {
        String property = posixProperty();
        if (property != null) return property;
        boolean isNegated = in.take("^");
        if (in.sees("&&")) throw in.error(Source.SYNTAX);
        if (in.take("]")) range(']');
        for (in.skipSpace(); !in.take("]"); in.skipSpace()) item();
        return (isNegated ? "[^" : "[") + contents() + "]";
    }

    private String posixProperty() {
        int start = in.at;
        if (in.take(":")) {
            boolean isNegated = in.take("^");
            String name = in.until(":");
            if (name != null && !name.isEmpty() && in.take("]")) return in.property(name, isNegated);
        }
        in.at = start;
        return null;
    }

    private String contents() {
        if (union.isEmpty()) throw in.error(Source.SYNTAX);
        return pending.isEmpty() ? union.toString() : "[" + pending + union + "]]";
    }

    private void item() {
        boolean wasSet = followsSet;
        followsSet = false;
        if (!union.isEmpty() && (in.take("&&") || in.take("--"))) {
            in.at--;
            pending = "[" + contents() + "]" + operator();
            union.setLength(0);
        } else if (wasSet && (in.sees("&[") || in.sees("-["))) {
            String left = "[[" + union + "]" + operator();
            in.take("[");
            union.setLength(0);
            addSet(left + new IcuSet(in).read() + "]]");
        } else if (in.take("[")) {
            addSet(new IcuSet(in).read());
        } else if (in.take("\\Q")) {
            in.quotation()
                .codePoints()
                .forEach(c -> union.append(Source.literal(c)));
        } else if (in.take("\\")) {
            escape();
        } else {
            range(character());
        }
    }

    private String operator() {
        return in.next() == '&' ? "&&[" : "&&[^";
    }

    private void addSet(String set) {
        union.append(set);
        followsSet = true;
    }

    private void escape() {
        String set = in.classEscape();
        if (set == null) range(in.characterEscape());
        else addSet(set);
    }

    private int character() {
        if (in.peek() == Source.END) throw in.error("Missing closing bracket in character class");
        return in.take("\\") ? in.characterEscape() : in.next();
    }

    /** Adds a character, or the range that it starts. */
    private void range(int first) {
        union.append(Source.literal(first));
        in.skipSpace();
        if (in.sees("-]") || in.sees("--") || in.sees("-[") || !in.take("-")) return;
        in.skipSpace();
        int last = character();
        if (last < first) throw in.error("In a character range [x-y], x is greater than y");
        union.append('-').append(Source.literal(last));
    }
}
