package android.graphics;

public class PaintFlagsDrawFilter extends DrawFilter {

    private final int cleared;
    private final int set;

    public PaintFlagsDrawFilter(int cleared, int set) {
        this.cleared = cleared;
        this.set = set;
    }

    @Override
    int filter(int flags) {
        return (flags & ~cleared) | set;
    }
}
