package android.content;

import android.internal.app.Fields;

public final class ContextParams {

    private String attributionTag;
    private AttributionSource nextAttributionSource;

    public static final class Builder {

        private final ContextParams built = new ContextParams();

        public Builder() {}

        public Builder(ContextParams other) {
            Fields.copy(ContextParams.class, other, built);
        }

        public Builder setAttributionTag(String attributionTag) {
            built.attributionTag = attributionTag;
            return this;
        }

        public Builder setNextAttributionSource(AttributionSource nextAttributionSource) {
            built.nextAttributionSource = nextAttributionSource;
            return this;
        }

        public ContextParams build() {
            return Fields.copy(ContextParams.class, built, new ContextParams());
        }
    }

    private ContextParams() {}

    public String getAttributionTag() {
        return attributionTag;
    }

    public AttributionSource getNextAttributionSource() {
        return nextAttributionSource;
    }
}
