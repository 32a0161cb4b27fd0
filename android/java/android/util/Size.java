package android.util;

public final class Size {

    private final int width;
    private final int height;

    public Size(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public static Size parseSize(String text) {
        String[] sides = sidesOf(text);
        return new Size(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }

    static String[] sidesOf(String text) {
        String[] sides = text.split(text.contains("*") ? "\\*" : "x", 2);
        if (sides.length != 2) throw new NumberFormatException("Invalid Size: \"" + text + "\"");
        return sides;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Size size && width == size.width && height == size.height;
    }

    @Override
    public int hashCode() {
        return height ^ Integer.rotateLeft(width, 16);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
