import org.mozilla.javascript.Context;

// Rhino's interpreter.
public class Main {

    static final String SCRIPT = """
    function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
    function Point(x) { this.x = x; this.y = 2 * x; }
    Point.prototype.sum = function () { return this.x + this.y; };
    var total = fib(23), points = [], counts = {};
    for (var i = 0; i < 40000; i++) { points.push(new Point(i % 977)); total += points[i].sum() + ("k" + i).length; }
    points.sort(function (p, q) { return p.x - q.x; });
    points.forEach(function (p) { counts["k" + p.x] = (counts["k" + p.x] || 0) + 1; });
    total + JSON.stringify(counts).replace(/[0-9]+/g, "n").length
    """;

    static long round() {
        try (Context context = Context.enter()) {
            context.setOptimizationLevel(-1);
            return (long) Context.toNumber(
                context.evaluateString(context.initStandardObjects(), SCRIPT, "script", 1, null)
            );
        }
    }

    public static void main(String[] args) throws Throwable {
        Rounds.run(args, Main::round);
    }
}
