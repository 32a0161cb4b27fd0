package android.util;

import java.io.PrintWriter;

public interface Dumpable {
    default String getDumpableName() {
        return getClass().getName();
    }

    void dump(PrintWriter out, String[] args);
}
