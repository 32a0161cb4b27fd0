<?xml version="1.0" encoding="utf-8"?>
<!-- What changes in dark mode. -->
<resources>
    <style name="Theme.DeviceDefault.DayNight" parent="Theme.Material" />
    <style name="ThemeOverlay.DeviceDefault.Accent.DayNight" parent="">
        <item name="colorAccent">@color/system_accent1_200</item>
    </style>
</resources>
