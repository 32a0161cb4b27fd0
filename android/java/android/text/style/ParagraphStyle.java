package android.text.style;

public interface ParagraphStyle {}
