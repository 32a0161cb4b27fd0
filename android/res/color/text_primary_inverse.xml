<?xml version="1.0" encoding="utf-8"?>
<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:state_enabled="false" android:color="?colorForegroundInverse" android:alpha="?disabledAlpha" />
    <item android:color="?colorForegroundInverse" />
</selector>
