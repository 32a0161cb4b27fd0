import org.mozilla.javascript.*;

public class Main {

    static final String SCRIPT = """
    function print(x) { java.lang.System.out.println(String(x)); }
    function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
    function* count() { yield 1; yield 2; }
    print(fib(18) + " " + Math.sqrt(2).toFixed(8) + " " + new Date(0).toISOString());
    print(JSON.stringify({list: [3, 1, 2].sort().map(x => x / 4), found: /a+(b)?/.exec("caab")}));
    for (var n of count()) print(n);
    try { null.x; } catch (e) { print(e); }
    var list = new java.util.ArrayList();
    list.add("from Java");
    var thread = new java.lang.Thread(new java.lang.Runnable({run: function () { print(list); }}));
    thread.start();
    thread.join();
    var members = {run: function () {}, toString: function () { return "adapted"; }};
    print(new JavaAdapter(java.util.TimerTask, members).toString());
    """;

    public static void main(String[] args) {
        // Level -1 interprets, and level 9 defines classes.
        for (int level : new int[] { -1, 9 }) {
            Context context = Context.enter();
            context.setOptimizationLevel(level);
            context.setLanguageVersion(Context.VERSION_ES6);
            context.evaluateString(context.initStandardObjects(), SCRIPT, "script.js", 1, null);
            Context.exit();
        }
    }
}
