package android.text;

public interface Spanned extends CharSequence {
    int SPAN_PRIORITY_SHIFT = 16;
    int SPAN_INCLUSIVE_EXCLUSIVE = 17;
    int SPAN_MARK_MARK = 17;
    int SPAN_INCLUSIVE_INCLUSIVE = 18;
    int SPAN_MARK_POINT = 18;
    int SPAN_USER_SHIFT = 24;
    int SPAN_EXCLUSIVE_EXCLUSIVE = 33;
    int SPAN_POINT_MARK = 33;
    int SPAN_EXCLUSIVE_INCLUSIVE = 34;
    int SPAN_POINT_POINT = 34;
    int SPAN_PARAGRAPH = 51;
    int SPAN_POINT_MARK_MASK = 0x33;
    int SPAN_COMPOSING = 0x100;
    int SPAN_INTERMEDIATE = 0x200;
    int SPAN_PRIORITY = 0xff0000;
    int SPAN_USER = 0xff000000;

    <T> T[] getSpans(int start, int end, Class<T> type);
    int getSpanStart(Object span);
    int getSpanEnd(Object span);
    int getSpanFlags(Object span);

    @SuppressWarnings("rawtypes")
    int nextSpanTransition(int start, int limit, Class type);
}
