<?xml version="1.0" encoding="utf-8"?>
<!-- The themes of Android's first years, which have a title bar and no action bar. They look like Material too. -->
<resources>
    <style name="Theme" parent="Theme.Material">
        <item name="windowActionBar">false</item>
        <item name="windowTitleSize">28dp</item>
        <item name="windowDrawsSystemBarBackgrounds">false</item>
        <item name="colorBackground">@color/background_dark</item>
    </style>

    <style name="Theme.Light" parent="Theme.Material.Light">
        <item name="windowActionBar">false</item>
        <item name="windowTitleSize">28dp</item>
        <item name="windowDrawsSystemBarBackgrounds">false</item>
        <item name="colorBackground">@color/background_light</item>
    </style>

    <style name="Theme.Translucent">
        <item name="windowBackground">@color/transparent</item>
        <item name="windowIsTranslucent">true</item>
        <item name="windowAnimationStyle">@style/Animation.Translucent</item>
    </style>

    <style name="Theme.Wallpaper">
        <item name="windowBackground">@color/transparent</item>
        <item name="windowShowWallpaper">true</item>
    </style>

    <style name="Theme.NoTitleBar">
        <item name="windowNoTitle">true</item>
    </style>

    <style name="Theme.NoTitleBar.Fullscreen">
        <item name="windowFullscreen">true</item>
    </style>

    <style name="Theme.Light.NoTitleBar">
        <item name="windowNoTitle">true</item>
    </style>

    <style name="Theme.Light.NoTitleBar.Fullscreen">
        <item name="windowFullscreen">true</item>
    </style>

    <style name="Theme.Translucent.NoTitleBar">
        <item name="windowNoTitle">true</item>
    </style>

    <style name="Theme.Translucent.NoTitleBar.Fullscreen">
        <item name="windowFullscreen">true</item>
    </style>

    <style name="Theme.Wallpaper.NoTitleBar">
        <item name="windowNoTitle">true</item>
    </style>

    <style name="Theme.Wallpaper.NoTitleBar.Fullscreen">
        <item name="windowFullscreen">true</item>
    </style>

    <style name="Theme.NoTitleBar.OverlayActionModes">
        <item name="windowActionModeOverlay">true</item>
    </style>

    <style name="Theme.NoDisplay" parent="Theme.Translucent.NoTitleBar">
        <item name="windowBackground">@null</item>
        <item name="windowAnimationStyle">@null</item>
        <item name="windowNoDisplay">true</item>
    </style>

    <style name="Theme.Black" />
    <style name="Theme.Black.NoTitleBar" parent="Theme.NoTitleBar" />
    <style name="Theme.Black.NoTitleBar.Fullscreen" parent="Theme.NoTitleBar.Fullscreen" />
    <style name="Theme.Dialog" parent="Theme.Material.Dialog" />
    <style name="Theme.Panel" parent="Theme.Material.Panel" />
    <style name="Theme.Light.Panel" parent="Theme.Material.Light.Panel" />
    <style name="Theme.InputMethod" parent="Theme.Material.InputMethod" />
    <style name="Theme.WithActionBar" parent="Theme.Material" />
    <style name="Theme.WallpaperSettings" parent="Theme.Translucent" />
    <style name="Theme.Light.WallpaperSettings" />
</resources>
