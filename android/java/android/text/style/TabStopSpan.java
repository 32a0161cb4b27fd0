package android.text.style;

public interface TabStopSpan extends ParagraphStyle {
    int getTabStop();

    class Standard implements TabStopSpan {

        private final int offset;

        public Standard(int offset) {
            this.offset = offset;
        }

        @Override
        public int getTabStop() {
            return offset;
        }
    }
}
