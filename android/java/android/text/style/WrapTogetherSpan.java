package android.text.style;

public interface WrapTogetherSpan extends ParagraphStyle {}
