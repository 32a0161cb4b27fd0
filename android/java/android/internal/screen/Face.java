package android.internal.screen;

import android.internal.Assets;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A font file that the player has read. All lengths are in ems, and y grows downwards. */
public final class Face {

    private static final int CACHED_RUNS = 4096;
    private static final int LONGEST_CACHED = 512;
    private static final Map<String, Face> BUILT_IN = new HashMap<>();

    /** What shapes text, beside the font. */
    public static final class Settings {

        public static final Settings PLAIN = new Settings("", 0, 0);

        private final byte[] features;
        private final float letterSpacing;
        private final float wordSpacing;
        private final String key;

        public Settings(String features, float letterSpacing, float wordSpacing) {
            this.features = features.getBytes(StandardCharsets.UTF_8);
            this.letterSpacing = letterSpacing;
            this.wordSpacing = wordSpacing;
            key = features + "/" + letterSpacing + "/" + wordSpacing;
        }
    }

    /** The measures of a line of text. */
    public static final class Run {

        private static final int FIRST_ADVANCE = 6;

        private final int[] answer;
        public final float width;

        Run(int[] answer) {
            this.answer = answer;
            float sum = 0;
            for (int i = 0; i < answer.length - FIRST_ADVANCE; i++) sum += advance(i);
            width = sum;
        }

        public int glyphs() {
            return answer[0];
        }

        public int missingGlyphs() {
            return answer[1];
        }

        /** Returns the left, top, right or bottom of the ink, by its number from 0. */
        public float ink(int side) {
            return Float.intBitsToFloat(answer[2 + side]);
        }

        /** The first char of a cluster has all of its width. */
        public float advance(int index) {
            return Float.intBitsToFloat(answer[FIRST_ADVANCE + index]);
        }
    }

    public final int weight;
    public final boolean isItalic;
    public final float top;
    public final float ascent;
    public final float descent;
    public final float bottom;
    private final Handle handle;
    private final LinkedHashMap<Object, Run> runs = new LinkedHashMap<>(16, 0.75f, true);

    private Face(Handle handle, int[] answer) {
        this.handle = handle;
        weight = answer[0];
        isItalic = answer[1] != 0;
        top = Float.intBitsToFloat(answer[2]);
        ascent = Float.intBitsToFloat(answer[3]);
        descent = Float.intBitsToFloat(answer[4]);
        bottom = Float.intBitsToFloat(answer[5]);
    }

    /** Returns null if the file has no such font. */
    public static Face read(byte[] file, int index) {
        Handle handle = new Handle(8L * file.length);
        Buffer question = new Buffer();
        question.begin(Commands.OP_FONT).put(handle).put(index).putBytes(file).end();
        int[] answer = Player.ask(question);
        return answer[0] == 0 ? null : new Face(handle, answer);
    }

    /** Fetches a face of the Go package screen/fonts. */
    public static synchronized Face builtIn(String name) {
        if (!BUILT_IN.containsKey(name)) BUILT_IN.put(name, read(Assets.read("fonts/" + name + ".ttf"), 0));
        return BUILT_IN.get(name);
    }

    public Buffer putRun(Buffer out, String text, Settings settings) {
        out.put(handle).putBytes(settings.features);
        return out.putPoint(settings.letterSpacing, settings.wordSpacing).putText(text);
    }

    private int[] ask(int op, String text, Settings settings) {
        Buffer question = new Buffer();
        putRun(question.begin(op), text, settings).end();
        return Player.ask(question);
    }

    public int[] outline(String text, Settings settings) {
        return ask(Commands.OP_OUTLINE, text, settings);
    }

    public synchronized Run measure(String text, Settings settings) {
        Object key = settings == Settings.PLAIN ? text : List.of(text, settings.key);
        Run run = runs.get(key);
        if (run != null) return run;
        run = new Run(ask(Commands.OP_MEASURE, text, settings));
        if (text.length() <= LONGEST_CACHED) runs.put(key, run);
        if (runs.size() > CACHED_RUNS) runs.remove(runs.keySet().iterator().next());
        return run;
    }
}
