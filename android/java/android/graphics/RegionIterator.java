package android.graphics;

import java.util.Iterator;
import java.util.Objects;

public class RegionIterator {

    private final Iterator<Rect> rects;

    public RegionIterator(Region region) {
        rects = region.rects().iterator();
    }

    public final boolean next(Rect into) {
        Objects.requireNonNull(into, "The Rect must be provided");
        if (!rects.hasNext()) return false;
        into.set(rects.next());
        return true;
    }
}
