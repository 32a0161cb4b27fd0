package android.graphics;

import java.util.Random;

public class DiscretePathEffect extends PathEffect {

    private final float segmentLength;
    private final float deviation;

    public DiscretePathEffect(float segmentLength, float deviation) {
        this.segmentLength = segmentLength;
        this.deviation = deviation;
    }

    @Override
    Path apply(Path path, Paint paint, float error) {
        Path rough = new Path();
        Random random = new Random(0); // A path must look the same in each frame.
        for (Contour contour : Contour.of(path, error)) {
            int pieces = Math.round(contour.length() / segmentLength);
            if (pieces < 2 || pieces > MOST_PIECES) {
                contour.copyTo(rough);
                continue;
            }
            Contour moved = new Contour();
            for (int i = 0; i < (contour.isClosed ? pieces : pieces + 1); i++) {
                float[] at = contour.at((contour.length() * i) / pieces);
                float aside = deviation * (2 * random.nextFloat() - 1);
                moved.add(at[0] - aside * at[3], at[1] + aside * at[2]);
            }
            if (contour.isClosed) moved.close();
            moved.copyTo(rough);
        }
        return rough;
    }
}
