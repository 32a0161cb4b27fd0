package com.sun.tools.javac.dextab;

final class Source extends MemoryFile {

    private final String text;

    Source(String name, String text) {
        super(name, Kind.SOURCE);
        this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
    }

    /** Counts from 1, and gives 0 for no position. */
    int column(int position) {
        return position < 0
            ? 0
            : position - Math.max(text.lastIndexOf('\n', position - 1), text.lastIndexOf('\r', position - 1));
    }
}
