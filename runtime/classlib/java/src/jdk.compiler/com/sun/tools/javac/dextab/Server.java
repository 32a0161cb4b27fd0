package com.sun.tools.javac.dextab;

import com.sun.tools.javac.api.BasicJavacTask;
import com.sun.tools.javac.api.JavacTaskPool;
import com.sun.tools.javac.code.Symtab;
import com.sun.tools.javac.code.SymtabPatch;
import com.sun.tools.javac.util.JCDiagnostic;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.LogPatch;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/**
 * Compiles one job of the runtime's after another. What javac has read of the library is kept from
 * one to the next, and all that it learned from a job is dropped.
 */
public final class Server implements DiagnosticListener<JavaFileObject> {

    private static final List<String> OPTIONS = List.of(
        "-g",
        "-proc:none",
        "-implicit:none",
        "-XDignore.symbol.file",
        "--add-exports=java.base/dalvik.system=ALL-UNNAMED"
    ); // The JDK's descriptor does not know our package.
    private static final JobFiles FILES = new JobFiles();
    /** One context is kept for preview features, and one for compilations without. */
    private static final int CONTEXTS = 2;

    private static JavacTaskPool pool = new JavacTaskPool(CONTEXTS);

    private Log log;

    private Server() {}

    public static void main(String[] args) {
        serve();
    }

    static void serve() {
        while (Job.next()) compile();
    }

    private static List<String> options() {
        List<String> options = new ArrayList<>(OPTIONS);
        if (Job.enablesPreview()) {
            options.addAll(List.of("--enable-preview", "--source", System.getProperty("java.specification.version")));
        }
        return options;
    }

    private static void compile() {
        List<JavaFileObject> sources = new ArrayList<>();
        for (String name : Job.sourceNames()) sources.add(new Source(name, Job.source(sources.size())));
        Server listener = new Server();
        StringWriter crash = new StringWriter();
        boolean succeeded = pool.getTask(crash, FILES, listener, options(), null, sources, task -> {
            var context = ((BasicJavacTask) task).getContext();
            listener.log = Log.instance(context);
            boolean result = task.call();
            ((SymtabPatch) (Object) Symtab.instance(context)).forgetUnnamedModule();
            ((LogPatch) (Object) listener.log).forgetJob();
            return result;
        });
        if (!crash.toString().isEmpty()) pool = new JavacTaskPool(CONTEXTS);
        Job.finish(succeeded, crash.toString());
    }

    @Override
    public void report(Diagnostic<? extends JavaFileObject> reported) {
        JCDiagnostic d = (JCDiagnostic) reported;
        var formatter = log.getDiagnosticFormatter();
        String text = formatter.format(d, Locale.ROOT);
        if (d.getKind() != Diagnostic.Kind.ERROR) {
            Job.note(text, d.getKind() != Diagnostic.Kind.NOTE);
            return;
        }
        // javac's own column counts a tab as up to eight.
        int column = d.getSource() instanceof Source source ? source.column((int) d.getPosition()) : 0;
        String file = d.getSource() == null ? "" : d.getSource().getName();
        Job.error(text, file, (int) Math.max(d.getLineNumber(), 0), column, formatter.formatMessage(d, Locale.ROOT));
    }
}
