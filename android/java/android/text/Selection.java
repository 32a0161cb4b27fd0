package android.text;

public class Selection {

    public static final Object SELECTION_START = new NoCopySpan.Concrete();
    public static final Object SELECTION_END = new NoCopySpan.Concrete();

    private Selection() {}

    public static final int getSelectionStart(CharSequence text) {
        return text instanceof Spanned spanned ? spanned.getSpanStart(SELECTION_START) : -1;
    }

    public static final int getSelectionEnd(CharSequence text) {
        return text instanceof Spanned spanned ? spanned.getSpanStart(SELECTION_END) : -1;
    }

    public static void setSelection(Spannable text, int start, int end) {
        if (getSelectionStart(text) == start && getSelectionEnd(text) == end) return;
        text.setSpan(SELECTION_START, start, start, Spanned.SPAN_POINT_POINT | Spanned.SPAN_INTERMEDIATE);
        text.setSpan(SELECTION_END, end, end, Spanned.SPAN_POINT_POINT);
    }

    public static final void setSelection(Spannable text, int index) {
        setSelection(text, index, index);
    }

    public static final void selectAll(Spannable text) {
        setSelection(text, 0, text.length());
    }

    public static final void extendSelection(Spannable text, int index) {
        if (getSelectionEnd(text) != index) text.setSpan(SELECTION_END, index, index, Spanned.SPAN_POINT_POINT);
    }

    public static final void removeSelection(Spannable text) {
        text.removeSpan(SELECTION_START);
        text.removeSpan(SELECTION_END);
    }

    // Moving through a layout. A step of -1 is up or left, and 1 is down or right.

    public static boolean moveUp(Spannable text, Layout layout) {
        return moveVertically(text, layout, -1);
    }

    public static boolean moveDown(Spannable text, Layout layout) {
        return moveVertically(text, layout, 1);
    }

    public static boolean moveLeft(Spannable text, Layout layout) {
        return moveSideways(text, layout, -1);
    }

    public static boolean moveRight(Spannable text, Layout layout) {
        return moveSideways(text, layout, 1);
    }

    public static boolean moveToLeftEdge(Spannable text, Layout layout) {
        setSelection(text, edge(text, layout, -1));
        return true;
    }

    public static boolean moveToRightEdge(Spannable text, Layout layout) {
        setSelection(text, edge(text, layout, 1));
        return true;
    }

    public static boolean extendUp(Spannable text, Layout layout) {
        return extend(text, onNextLine(text, layout, -1));
    }

    public static boolean extendDown(Spannable text, Layout layout) {
        return extend(text, onNextLine(text, layout, 1));
    }

    public static boolean extendLeft(Spannable text, Layout layout) {
        return extend(text, layout.getOffsetToLeftOf(getSelectionEnd(text)));
    }

    public static boolean extendRight(Spannable text, Layout layout) {
        return extend(text, layout.getOffsetToRightOf(getSelectionEnd(text)));
    }

    public static boolean extendToLeftEdge(Spannable text, Layout layout) {
        return extend(text, edge(text, layout, -1));
    }

    public static boolean extendToRightEdge(Spannable text, Layout layout) {
        return extend(text, edge(text, layout, 1));
    }

    private static boolean extend(Spannable text, int to) {
        extendSelection(text, to);
        return true;
    }

    private static boolean move(Spannable text, int to) {
        if (to == getSelectionEnd(text)) return false;
        setSelection(text, to);
        return true;
    }

    private static boolean moveVertically(Spannable text, Layout layout, int step) {
        int start = getSelectionStart(text);
        int end = getSelectionEnd(text);
        if (start == end) return move(text, onNextLine(text, layout, step));
        setSelection(text, step < 0 ? Math.min(start, end) : Math.max(start, end));
        return Math.abs(end - start) < text.length();
    }

    private static boolean moveSideways(Spannable text, Layout layout, int step) {
        int start = getSelectionStart(text);
        int end = getSelectionEnd(text);
        if (start == end) return move(text, step < 0 ? layout.getOffsetToLeftOf(end) : layout.getOffsetToRightOf(end));
        int line = layout.getLineForOffset(start);
        boolean isForward =
            line == layout.getLineForOffset(end)
                ? (layout.getPrimaryHorizontal(start) < layout.getPrimaryHorizontal(end) == start < end) == step > 0
                : layout.getParagraphDirection(line) == step;
        setSelection(text, isForward ? Math.max(start, end) : Math.min(start, end));
        return true;
    }

    private static int onNextLine(Spannable text, Layout layout, int step) {
        int offset = getSelectionEnd(text);
        int line = layout.getLineForOffset(offset);
        int next = line + step;
        if (next < 0 || next >= layout.getLineCount()) return next < 0 ? 0 : text.length();
        if (layout.getParagraphDirection(line) != layout.getParagraphDirection(next)) return layout.getLineStart(next);
        return layout.getOffsetForHorizontal(next, layout.getPrimaryHorizontal(offset));
    }

    private static int edge(Spannable text, Layout layout, int step) {
        int line = layout.getLineForOffset(getSelectionEnd(text));
        if (layout.getParagraphDirection(line) != step) return layout.getLineStart(line);
        return layout.getLineEnd(line) - (line == layout.getLineCount() - 1 ? 0 : 1);
    }
}
