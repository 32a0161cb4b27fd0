package android.app;

import android.internal.app.AppPackage;
import android.internal.app.Screen;
import android.os.LocaleList;
import java.util.Objects;

public class LocaleManager {

    private static volatile LocaleList chosen = LocaleList.getEmptyLocaleList();

    private LocaleManager() {}

    public LocaleList getSystemLocales() {
        return Screen.configuration().getLocales();
    }

    public LocaleList getApplicationLocales() {
        return chosen;
    }

    public LocaleList getApplicationLocales(String packageName) {
        if (!packageName.equals(AppPackage.name())) throw new IllegalArgumentException(
            "Unknown package name: " + packageName
        );
        return chosen;
    }

    public void setApplicationLocales(LocaleList locales) {
        chosen = Objects.requireNonNull(locales);
        ActivityThread.get().choose(choices -> choices.setLocales(locales));
    }
}
