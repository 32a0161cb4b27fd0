package android.graphics;

public class DrawFilter {

    int filter(int flags) {
        return flags;
    }
}
