package android.graphics;

import android.internal.SimpleCreator;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/**
 * A set of pixels, kept as bands from top to bottom. A band has the same runs of pixels in all of its rows, and
 * differs from any band that it touches, so equal sets have equal bands.
 */
public class Region implements Parcelable {

    public static final Creator<Region> CREATOR = new SimpleCreator<>(Region::new, Region[]::new);

    public enum Op {
        DIFFERENCE,
        INTERSECT,
        UNION,
        XOR,
        REVERSE_DIFFERENCE,
        REPLACE;

        private boolean keeps(boolean inFirst, boolean inSecond) {
            return switch (this) {
                case DIFFERENCE -> inFirst && !inSecond;
                case INTERSECT -> inFirst && inSecond;
                case UNION -> inFirst || inSecond;
                case XOR -> inFirst != inSecond;
                case REVERSE_DIFFERENCE -> inSecond && !inFirst;
                case REPLACE -> inSecond;
            };
        }
    }

    /** The edges are where each run starts and ends, from left to right. */
    private record Band(int top, int bottom, int[] edges) {}

    private static final int[] NO_EDGES = {};

    /** The list is never changed, so regions can share it. */
    private List<Band> bands = List.of();

    public Region() {}

    public Region(Region other) {
        bands = other.bands;
    }

    public Region(Rect rect) {
        set(rect);
    }

    public Region(int left, int top, int right, int bottom) {
        set(left, top, right, bottom);
    }

    private Region(Parcel in) {
        bands = new ArrayList<>();
        for (int left = in.readInt(); left > 0 && in.dataAvail() > 0; left--) {
            addBand(bands, in.readInt(), in.readInt(), in.createIntArray());
        }
    }

    public void setEmpty() {
        bands = List.of();
    }

    public boolean set(Region other) {
        bands = other.bands;
        return true;
    }

    public boolean set(Rect rect) {
        return set(rect.left, rect.top, rect.right, rect.bottom);
    }

    public boolean set(int left, int top, int right, int bottom) {
        bands = left < right && top < bottom ? List.of(new Band(top, bottom, new int[] { left, right })) : List.of();
        return !isEmpty();
    }

    public boolean isEmpty() {
        return bands.isEmpty();
    }

    public boolean isRect() {
        return bands.size() == 1 && bands.get(0).edges.length == 2;
    }

    public boolean isComplex() {
        return !isEmpty() && !isRect();
    }

    List<Rect> rects() {
        List<Rect> rects = new ArrayList<>();
        for (Band band : bands) {
            for (int i = 0; i < band.edges.length; i += 2) {
                rects.add(new Rect(band.edges[i], band.top, band.edges[i + 1], band.bottom));
            }
        }
        return rects;
    }

    public Rect getBounds() {
        Rect bounds = new Rect();
        rects().forEach(bounds::union);
        return bounds;
    }

    public boolean getBounds(Rect into) {
        into.set(getBounds());
        return !isEmpty();
    }

    public Path getBoundaryPath() {
        Path path = new Path();
        getBoundaryPath(path);
        return path;
    }

    public boolean getBoundaryPath(Path into) {
        for (Rect rect : rects()) into.addRect(new RectF(rect), Path.Direction.CW);
        return !isEmpty();
    }

    /** A pixel belongs to the path if its centre does. */
    public boolean setPath(Path path, Region clip) {
        Rect bounds = clip.getBounds();
        List<Contour> contours = Contour.of(path, Contour.FINE);
        for (Contour contour : contours) contour.close();
        if (!path.isInverseFillType()) {
            RectF exact = new RectF();
            path.computeBounds(exact, true);
            bounds.top = Math.max(bounds.top, Math.round(exact.top));
            bounds.bottom = Math.min(bounds.bottom, Math.round(exact.bottom));
        }
        Region area = new Region();
        for (int y = bounds.top; y < bounds.bottom; y++) {
            int[] edges = Contour.edgesAt(contours, y + 0.5f, path.getFillType());
            for (int i = 0; i < edges.length; i += 2) area.op(edges[i], y, edges[i + 1], y + 1, Op.UNION);
        }
        return op(clip, area, path.isInverseFillType() ? Op.DIFFERENCE : Op.INTERSECT);
    }

    public boolean contains(int x, int y) {
        return covers(edgesAt(y), x);
    }

    public boolean quickContains(Rect rect) {
        return !rect.isEmpty() && isRect() && getBounds().contains(rect);
    }

    public boolean quickContains(int left, int top, int right, int bottom) {
        return quickContains(new Rect(left, top, right, bottom));
    }

    public boolean quickReject(Rect rect) {
        return isEmpty() || rect.isEmpty() || !Rect.intersects(getBounds(), rect);
    }

    public boolean quickReject(int left, int top, int right, int bottom) {
        return quickReject(new Rect(left, top, right, bottom));
    }

    public boolean quickReject(Region other) {
        return quickReject(other.getBounds());
    }

    public void translate(int dx, int dy) {
        translate(dx, dy, null);
    }

    public void translate(int dx, int dy, Region into) {
        List<Band> moved = new ArrayList<>();
        for (Band band : bands)
            moved.add(
                new Band(
                    band.top + dy,
                    band.bottom + dy,
                    Arrays.stream(band.edges)
                        .map(x -> x + dx)
                        .toArray()
                )
            );
        (into == null ? this : into).bands = moved;
    }

    public final boolean union(Rect rect) {
        return op(rect, Op.UNION);
    }

    public boolean op(Rect rect, Op op) {
        return op(new Region(rect), op);
    }

    public boolean op(int left, int top, int right, int bottom, Op op) {
        return op(new Region(left, top, right, bottom), op);
    }

    public boolean op(Region other, Op op) {
        return op(this, other, op);
    }

    public boolean op(Rect rect, Region other, Op op) {
        return op(new Region(rect), other, op);
    }

    /** Between two neighbouring tops or bottoms of either region, neither changes, so one row decides each strip. */
    public boolean op(Region first, Region second, Op op) {
        TreeSet<Integer> cuts = new TreeSet<>();
        for (Region region : List.of(first, second)) {
            for (Band band : region.bands) Collections.addAll(cuts, band.top, band.bottom);
        }
        List<Band> result = new ArrayList<>();
        for (int top : cuts) {
            if (top < cuts.last()) addBand(
                result,
                top,
                cuts.higher(top),
                combine(first.edgesAt(top), second.edgesAt(top), op)
            );
        }
        bands = result;
        return !isEmpty();
    }

    private static int[] combine(int[] first, int[] second, Op op) {
        int[] edges = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, edges, first.length, second.length);
        Arrays.sort(edges);
        int count = 0;
        for (int x : edges) {
            boolean isInRun = count % 2 == 1;
            if (op.keeps(covers(first, x), covers(second, x)) != isInRun) edges[count++] = x;
        }
        return Arrays.copyOf(edges, count);
    }

    /** A pixel is in a run if an odd number of edges lie at it or to its left. */
    private static boolean covers(int[] edges, int x) {
        int index = Arrays.binarySearch(edges, x);
        return (index >= 0 ? index + 1 : ~index) % 2 == 1;
    }

    private int[] edgesAt(int y) {
        int index = Collections.binarySearch(bands, null, (band, unused) ->
            band.bottom <= y ? -1 : band.top > y ? 1 : 0
        );
        return index < 0 ? NO_EDGES : bands.get(index).edges;
    }

    private static void addBand(List<Band> bands, int top, int bottom, int[] edges) {
        if (edges.length == 0) return;
        Band last = bands.isEmpty() ? null : bands.get(bands.size() - 1);
        if (last != null && last.bottom == top && Arrays.equals(last.edges, edges)) {
            bands.set(bands.size() - 1, new Band(last.top, bottom, edges));
        } else {
            bands.add(new Band(top, bottom, edges));
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Region region && rects().equals(region.rects());
    }

    @Override
    public int hashCode() {
        return rects().hashCode();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("SkRegion(");
        for (Rect r : rects()) text.append("(" + r.left + "," + r.top + "," + r.right + "," + r.bottom + ")");
        return text + ")";
    }

    @Override
    public int describeContents() {
        return 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        out.writeInt(bands.size());
        for (Band band : bands) {
            out.writeInt(band.top);
            out.writeInt(band.bottom);
            out.writeIntArray(band.edges);
        }
    }
}
