package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import java.util.Objects;

public class ComposeShader extends Shader {

    private final Shader beneath;
    private final Shader above;
    private final BlendMode mode;

    public ComposeShader(Shader beneath, Shader above, BlendMode mode) {
        if (beneath == null || above == null) throw new IllegalArgumentException("a shader is null");
        this.beneath = beneath;
        this.above = above;
        this.mode = Objects.requireNonNull(mode);
    }

    public ComposeShader(Shader beneath, Shader above, Xfermode mode) {
        this(beneath, above, mode.mode);
    }

    public ComposeShader(Shader beneath, Shader above, PorterDuff.Mode mode) {
        this(beneath, above, Xfermode.blendOf(mode));
    }

    @Override
    void write(Buffer out, boolean interpolates) {
        begin(out, Commands.SHADER_COMPOSE).put(mode.ordinal());
        beneath.write(out, interpolates);
        above.write(out, interpolates);
    }
}
