package android.graphics;

import android.content.res.AssetManager;
import android.internal.screen.Face;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

public class Typeface {

    public static final int NORMAL = 0;
    public static final int BOLD = 1;
    public static final int ITALIC = 2;
    public static final int BOLD_ITALIC = 3;

    private static final int REGULAR_WEIGHT = 400;
    private static final int BOLD_WEIGHT = 700;
    /** From this weight on, a typeface counts as bold. */
    private static final int HEAVY = 600;
    private static final int BOLDER_BY = BOLD_WEIGHT - REGULAR_WEIGHT;

    private static final Family SANS = new Family("sans", null);
    private static final Family SERIFS = new Family("serif", null);
    private static final Family MONO = new Family("mono", null);

    public static final Typeface DEFAULT = create((String) null, NORMAL);
    public static final Typeface DEFAULT_BOLD = create((String) null, BOLD);
    public static final Typeface SANS_SERIF = DEFAULT;
    public static final Typeface SERIF = create("serif", NORMAL);
    public static final Typeface MONOSPACE = create("monospace", NORMAL);

    /** Either faces that come with dextab, or one file. */
    private static final class Family {

        final String name;
        final Face file;
        final Map<Integer, Typeface> members = new HashMap<>();

        Family(String name, Face file) {
            this.name = name;
            this.file = file;
        }

        synchronized Typeface member(int baseWeight, int weight, boolean isItalic) {
            int key = (baseWeight << 12) | (weight << 1) | (isItalic ? 1 : 0);
            if (!members.containsKey(key)) members.put(key, new Typeface(this, baseWeight, weight, isItalic));
            return members.get(key);
        }

        Typeface styled(int baseWeight, int style) {
            int known = (style & ~BOLD_ITALIC) == 0 ? style : NORMAL;
            int weight = (known & BOLD) == 0 ? baseWeight : Math.min(baseWeight + BOLDER_BY, 1000);
            return member(baseWeight, weight, (known & ITALIC) != 0);
        }

        Face nearest(int weight, boolean isItalic) {
            if (file != null) return file;
            int found = weight >= HEAVY ? BOLD_WEIGHT : REGULAR_WEIGHT;
            if (this == SANS && weight < HEAVY) found = Math.clamp(((weight + 50) / 100) * 100, 300, 500);
            return Face.builtIn(name + "-" + found + (isItalic && this != MONO ? "i" : ""));
        }
    }

    public static final class Builder {

        /** It is null if the file could not be read. */
        private byte[] file;
        private int index;
        private int weight = -1;
        private Boolean isItalic;
        private String fallback;

        public Builder(File path) {
            try (InputStream in = new FileInputStream(path)) {
                file = in.readAllBytes();
            } catch (IOException e) {
                file = null;
            }
        }

        public Builder(String path) {
            this(new File(path));
        }

        public Builder(FileDescriptor descriptor) {
            try {
                file = new FileInputStream(descriptor).readAllBytes();
            } catch (IOException e) {
                file = null;
            }
        }

        public Builder(AssetManager assets, String path) {
            try (InputStream in = assets.open(Objects.requireNonNull(path))) {
                file = in.readAllBytes();
            } catch (IOException e) {
                file = null;
            }
        }

        public Builder setTtcIndex(int index) {
            this.index = index;
            return this;
        }

        public Builder setWeight(int weight) {
            this.weight = weight;
            return this;
        }

        public Builder setItalic(boolean isItalic) {
            this.isItalic = isItalic;
            return this;
        }

        public Builder setFallback(String family) {
            fallback = family;
            return this;
        }

        public Typeface build() {
            Face face = file == null ? null : Face.read(file, index);
            if (face == null && fallback == null) return null;
            Typeface found =
                face == null
                    ? create(fallback, NORMAL)
                    : new Family(null, face).member(REGULAR_WEIGHT, Math.min(face.weight, 1000), face.isItalic);
            return create(found, weight < 0 ? found.weight : weight, isItalic == null ? found.isItalic : isItalic);
        }
    }

    private final Family family;
    /** The weight that the style NORMAL has. */
    private final int baseWeight;
    private final int weight;
    private final boolean isItalic;
    private Face face;

    private Typeface(Family family, int baseWeight, int weight, boolean isItalic) {
        this.family = family;
        this.baseWeight = baseWeight;
        this.weight = weight;
        this.isItalic = isItalic;
    }

    public static Typeface create(String name, int style) {
        return switch (name == null ? "" : name) {
            case "serif", "times", "times new roman", "georgia" -> SERIFS.styled(REGULAR_WEIGHT, style);
            case "monospace", "serif-monospace", "sans-serif-monospace", "courier", "courier new" -> MONO.styled(
                REGULAR_WEIGHT,
                style
            );
            case "sans-serif-thin" -> SANS.styled(100, style);
            case "sans-serif-light", "sans-serif-condensed-light" -> SANS.styled(300, style);
            case "sans-serif-medium", "sans-serif-condensed-medium" -> SANS.styled(500, style);
            case "sans-serif-black" -> SANS.styled(900, style);
            default -> SANS.styled(REGULAR_WEIGHT, style);
        };
    }

    public static Typeface create(Typeface like, int style) {
        if (like == null) return defaultFromStyle(style);
        return like.getStyle() == style ? like : like.family.styled(like.baseWeight, style);
    }

    public static Typeface create(Typeface like, int weight, boolean isItalic) {
        if (weight < 0 || weight > 1000) throw new IllegalArgumentException("a weight is from 0 to 1000: " + weight);
        Typeface base = like == null ? DEFAULT : like;
        return base.family.member(base.baseWeight, weight, isItalic);
    }

    public static Typeface defaultFromStyle(int style) {
        return SANS.styled(REGULAR_WEIGHT, style);
    }

    public static Typeface createFromAsset(AssetManager assets, String path) {
        return required(new Builder(assets, path), path);
    }

    public static Typeface createFromFile(File path) {
        return required(new Builder(path), path.getPath());
    }

    public static Typeface createFromFile(String path) {
        return createFromFile(new File(path));
    }

    private static Typeface required(Builder builder, String path) {
        if (builder.file == null) throw new RuntimeException("Font asset not found " + path);
        return Objects.requireNonNullElse(builder.build(), DEFAULT);
    }

    public int getWeight() {
        return weight;
    }

    public int getStyle() {
        return (isBold() ? BOLD : 0) | (isItalic ? ITALIC : 0);
    }

    public final boolean isBold() {
        return weight >= HEAVY;
    }

    public final boolean isItalic() {
        return isItalic;
    }

    Face face() {
        if (face == null) face = family.nearest(weight, isItalic);
        return face;
    }

    boolean needsThickening() {
        return isBold() && face().weight < HEAVY;
    }

    boolean needsSlanting() {
        return isItalic && !face().isItalic;
    }
}
