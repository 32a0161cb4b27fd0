package android.internal.screen;

/** The constants of the Go package screen, which explains them. A test there holds these to it. */
public final class Commands {

    public static final int OP_IMAGE = 0;
    public static final int OP_FONT = 1;
    public static final int OP_LIST = 2;
    public static final int OP_NODE = 3;
    public static final int OP_FREE = 4;
    public static final int OP_TARGET = 5;
    public static final int OP_READ = 6;
    public static final int OP_MEASURE = 7;
    public static final int OP_OUTLINE = 8;
    public static final int OP_DECODE = 9;
    public static final int OP_ENCODE = 10;

    public static final int OP_SAVE = 32;
    public static final int OP_SAVE_LAYER = 33;
    public static final int OP_RESTORE = 34;
    public static final int OP_MATRIX = 35;
    public static final int OP_CLIP = 36;
    public static final int OP_FILL = 37;
    public static final int OP_TEXT = 38;
    public static final int OP_DRAW_LIST = 39;
    public static final int OP_DRAW_NODE = 40;
    public static final int OP_REORDER = 41;

    public static final int VERB_MOVE = 0;
    public static final int VERB_LINE = 1;
    public static final int VERB_QUAD = 2;
    public static final int VERB_CUBIC = 3;
    public static final int VERB_CLOSE = 4;

    public static final int EVEN_ODD = 1;
    public static final int INVERSE = 2;

    public static final int FORMAT_COLOR = 0;
    public static final int FORMAT_OPAQUE = 1;
    public static final int FORMAT_ALPHA = 2;

    public static final int SHADER_NONE = 0;
    public static final int SHADER_LINEAR = 1;
    public static final int SHADER_RADIAL = 2;
    public static final int SHADER_SWEEP = 3;
    public static final int SHADER_IMAGE = 4;
    public static final int SHADER_COMPOSE = 5;

    public static final int TILE_CLAMP = 0;
    public static final int TILE_REPEAT = 1;
    public static final int TILE_MIRROR = 2;
    public static final int TILE_DECAL = 3;

    public static final int FILTER_NONE = 0;
    public static final int FILTER_BLEND = 1;
    public static final int FILTER_MATRIX = 2;

    public static final int BLUR_NONE = 0;
    public static final int BLUR_NORMAL = 1;
    public static final int BLUR_SOLID = 2;
    public static final int BLUR_OUTER = 3;
    public static final int BLUR_INNER = 4;

    public static final int LAYER_IF_TRANSLUCENT = 0;
    public static final int LAYER_ALWAYS = 1;

    public static final int CODEC_NONE = 0;
    public static final int CODEC_PNG = 1;
    public static final int CODEC_JPEG = 2;
    public static final int CODEC_WEBP = 3;
    public static final int CODEC_GIF = 4;
    public static final int CODEC_BMP = 5;

    private Commands() {}
}
