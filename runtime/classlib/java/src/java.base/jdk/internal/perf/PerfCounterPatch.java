package jdk.internal.perf;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Counts in a field, since no tool can attach to read shared memory. */
@Patch("jdk.internal.perf.PerfCounter")
final class PerfCounterPatch {

    @Shadow
    private String name;

    private long value;

    @Replace(name = "<clinit>")
    static void initialize() {}

    @Replace
    private PerfCounterPatch(String name, int type) {
        this.name = name;
    }

    @Replace
    public long get() {
        return value;
    }

    @Replace
    public void set(long newValue) {
        value = newValue;
    }

    @Replace
    public void add(long amount) {
        value += amount;
    }
}
