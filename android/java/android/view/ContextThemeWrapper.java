package android.view;

import android.content.Context;
import android.content.ContextWrapper;
import android.content.res.AssetManager;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.internal.app.Themes;

public class ContextThemeWrapper extends ContextWrapper {

    // Libraries reach these by reflection.
    private int mThemeResource;
    private Resources.Theme mTheme;
    private Resources mResources;
    private LayoutInflater mInflater;
    private Configuration mOverrideConfiguration;

    public ContextThemeWrapper() {
        super(null);
    }

    public ContextThemeWrapper(Context base, int themeId) {
        super(base);
        mThemeResource = themeId;
    }

    public ContextThemeWrapper(Context base, Resources.Theme theme) {
        super(base);
        mTheme = theme;
    }

    @Override
    protected void attachBaseContext(Context base) {
        super.attachBaseContext(base);
    }

    public void applyOverrideConfiguration(Configuration override) {
        if (mResources != null) throw new IllegalStateException(
            "getResources() or getAssets() has already been called"
        );
        if (mOverrideConfiguration != null) throw new IllegalStateException(
            "Override configuration has already been set"
        );
        mOverrideConfiguration = new Configuration(override);
    }

    @Override
    public AssetManager getAssets() {
        return ownResources().getAssets();
    }

    @Override
    public Resources getResources() {
        return ownResources();
    }

    private Resources ownResources() {
        if (mResources == null) mResources =
            mOverrideConfiguration == null
                ? super.getResources()
                : createConfigurationContext(mOverrideConfiguration).getResources();
        return mResources;
    }

    @Override
    public int getThemeResId() {
        return mThemeResource;
    }

    @Override
    public void setTheme(int id) {
        if (id == mThemeResource) return;
        mThemeResource = id;
        applyTheme();
    }

    public void setTheme(Resources.Theme theme) {
        mTheme = theme;
    }

    @Override
    public Resources.Theme getTheme() {
        if (mTheme == null) {
            if (mThemeResource == 0) mThemeResource = Themes.byDefault(getApplicationInfo().targetSdkVersion);
            applyTheme();
        }
        return mTheme;
    }

    /** The theme starts as a copy of the base's, and each style that is set is laid over it. */
    private void applyTheme() {
        boolean isFirst = mTheme == null;
        if (isFirst) {
            mTheme = getResources().newTheme();
            Resources.Theme inherited = getBaseContext().getTheme();
            if (inherited != null) mTheme.setTo(inherited);
        }
        onApplyThemeResource(mTheme, mThemeResource, isFirst);
    }

    protected void onApplyThemeResource(Resources.Theme theme, int id, boolean isFirst) {
        theme.applyStyle(id, true);
    }

    @Override
    public Object getSystemService(String name) {
        if (!LAYOUT_INFLATER_SERVICE.equals(name)) return getBaseContext().getSystemService(name);
        if (mInflater == null) mInflater = ((LayoutInflater) getBaseContext().getSystemService(name)).cloneInContext(
            this
        );
        return mInflater;
    }
}
