package android.location;

/**
 * The shortest way between two places on the WGS 84 ellipsoid, by Vincenty's inverse formula (Survey Review, 1975). It
 * maps them to a sphere, and refines their difference of longitude there, lambda, until that no longer changes.
 */
record Geodesic(double metres, double firstBearing, double lastBearing) {
    private static final double MAJOR_AXIS = 6_378_137;
    private static final double FLATTENING = 1 / 298.257223563;
    private static final double MINOR_AXIS = MAJOR_AXIS * (1 - FLATTENING);
    /** It does not converge for places that are nearly opposite. */
    private static final int MAX_STEPS = 50;

    /** All angles are in degrees. */
    static Geodesic between(double latitude1, double longitude1, double latitude2, double longitude2) {
        double reduced1 = Math.atan((1 - FLATTENING) * Math.tan(Math.toRadians(latitude1)));
        double reduced2 = Math.atan((1 - FLATTENING) * Math.tan(Math.toRadians(latitude2)));
        double difference = Math.toRadians(longitude2 - longitude1);
        Arc arc = Arc.of(reduced1, reduced2, difference);
        double lambda = difference;
        for (int step = 0; step < MAX_STEPS; step++) {
            double refined = difference + arc.longitudeExcess();
            if (Math.abs(refined - lambda) < 1e-12) break;
            lambda = refined;
            arc = Arc.of(reduced1, reduced2, lambda);
        }
        if (arc.sigma() == 0) return new Geodesic(0, 0, 0);
        double back = bearing(reduced2, reduced1, -lambda);
        return new Geodesic(arc.length(), bearing(reduced1, reduced2, lambda), back > 0 ? back - 180 : back + 180);
    }

    private static double east(double to, double lambda) {
        return Math.cos(to) * Math.sin(lambda);
    }

    private static double north(double from, double to, double lambda) {
        return Math.cos(from) * Math.sin(to) - Math.sin(from) * Math.cos(to) * Math.cos(lambda);
    }

    private static double bearing(double from, double to, double lambda) {
        return Math.toDegrees(Math.atan2(east(to, lambda), north(from, to, lambda)));
    }

    /** An arc of the sphere: its angle, the sine of its azimuth at the equator, and the paper's cos(2 sigma m). */
    private record Arc(double sigma, double sinAlpha, double middle) {
        static Arc of(double from, double to, double lambda) {
            double sines = Math.sin(from) * Math.sin(to);
            double cosines = Math.cos(from) * Math.cos(to);
            double sinSigma = Math.hypot(east(to, lambda), north(from, to, lambda));
            double cosSigma = sines + cosines * Math.cos(lambda);
            double sinAlpha = sinSigma == 0 ? 0 : (cosines * Math.sin(lambda)) / sinSigma;
            double cosSquared = 1 - sinAlpha * sinAlpha;
            return new Arc(
                Math.atan2(sinSigma, cosSigma),
                sinAlpha,
                cosSquared <= 0 ? 0 : cosSigma - (2 * sines) / cosSquared
            );
        }

        double longitudeExcess() {
            double cosSquared = 1 - sinAlpha * sinAlpha;
            double c = (FLATTENING / 16) * cosSquared * (4 + FLATTENING * (4 - 3 * cosSquared));
            double inner = middle + c * Math.cos(sigma) * (2 * middle * middle - 1);
            return (1 - c) * FLATTENING * sinAlpha * (sigma + c * Math.sin(sigma) * inner);
        }

        /** This uses the paper's shorter series, which is good to a millimetre. */
        double length() {
            double u = (1 - sinAlpha * sinAlpha) * (Math.pow(MAJOR_AXIS / MINOR_AXIS, 2) - 1);
            double a = 1 + (u / 256) * (64 + u * (5 * u - 12));
            double b = (u / 512) * (128 + u * (37 * u - 64));
            double shortening = b * Math.sin(sigma) * (middle + (b / 4) * Math.cos(sigma) * (2 * middle * middle - 1));
            return MINOR_AXIS * a * (sigma - shortening);
        }
    }
}
