<PreferenceScreen xmlns:android="http://schemas.android.com/apk/res/android">
    <SwitchPreference android:key="sync" android:defaultValue="true" />
    <PreferenceCategory android:key="look">
        <ListPreference android:key="size" android:defaultValue="12" />
        <EditTextPreference android:key="owner" android:defaultValue="@string/name" />
    </PreferenceCategory>
</PreferenceScreen>
