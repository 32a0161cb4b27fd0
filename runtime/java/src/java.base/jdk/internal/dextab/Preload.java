package jdk.internal.dextab;

import java.io.PrintStream;

/** Uses what most programs use, so that the boot image holds it linked and initialised. */
final class Preload {
    private Preload() {}

    static void run() {
        new PrintStream(java.io.OutputStream.nullOutputStream(), true).println("text " + 1 + 2L + 'c');
    }
}
