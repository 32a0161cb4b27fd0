package android.text.style;

public interface UpdateLayout extends UpdateAppearance {}
