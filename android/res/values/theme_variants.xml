<?xml version="1.0" encoding="utf-8"?>
<!-- What Material has for other kinds of window: first the dark themes, then the light ones. -->
<resources>
    <style name="Theme.Material.NoActionBar">
        <item name="windowActionBar">false</item>
        <item name="windowNoTitle">true</item>
    </style>

    <style name="Theme.Material.NoActionBar.Fullscreen">
        <item name="windowFullscreen">true</item>
    </style>

    <style name="Theme.Material.NoActionBar.Overscan" parent="Theme.Material.NoActionBar.Fullscreen">
        <item name="windowOverscan">true</item>
    </style>

    <style name="Theme.Material.NoActionBar.TranslucentDecor">
        <item name="windowTranslucentStatus">true</item>
        <item name="windowTranslucentNavigation">true</item>
    </style>

    <style name="Theme.Material.Dialog">
        <item name="colorBackground">?colorBackgroundFloating</item>
        <item name="windowIsFloating">true</item>
        <item name="windowElevation">16dp</item>
        <item name="windowActionBar">false</item>
        <item name="windowActionModeOverlay">true</item>
        <item name="windowCloseOnTouchOutside">true</item>
        <item name="windowSoftInputMode">stateUnspecified|adjustPan</item>
        <item name="windowAnimationStyle">@style/Animation.Dialog</item>
        <item name="backgroundDimEnabled">true</item>
        <item name="listPreferredItemPaddingLeft">?dialogPreferredPadding</item>
        <item name="listPreferredItemPaddingRight">?dialogPreferredPadding</item>
        <item name="listPreferredItemPaddingStart">?dialogPreferredPadding</item>
        <item name="listPreferredItemPaddingEnd">?dialogPreferredPadding</item>
    </style>

    <style name="Theme.Material.Dialog.MinWidth">
        <item name="windowMinWidthMajor">@dimen/dialog_min_width_major</item>
        <item name="windowMinWidthMinor">@dimen/dialog_min_width_minor</item>
    </style>

    <style name="Theme.Material.Dialog.NoActionBar">
        <item name="windowNoTitle">true</item>
    </style>

    <style name="Theme.Material.Dialog.NoActionBar.MinWidth">
        <item name="windowMinWidthMajor">@dimen/dialog_min_width_major</item>
        <item name="windowMinWidthMinor">@dimen/dialog_min_width_minor</item>
    </style>

    <style name="Theme.Material.Panel">
        <item name="windowActionBar">false</item>
        <item name="windowNoTitle">true</item>
        <item name="windowBackground">@color/transparent</item>
        <item name="windowIsFloating">true</item>
        <item name="windowIsTranslucent">true</item>
        <item name="windowAnimationStyle">@null</item>
    </style>

    <style name="Theme.Material.Dialog.Alert" parent="Theme.Material.Dialog.MinWidth" />
    <style name="Theme.Material.Dialog.Presentation" parent="Theme.Material.NoActionBar.Fullscreen" />
    <style name="Theme.Material.DialogWhenLarge" />
    <style name="Theme.Material.DialogWhenLarge.NoActionBar" parent="Theme.Material.NoActionBar" />
    <style name="Theme.Material.Voice" parent="Theme.Material.Dialog" />

    <style name="Theme.Material.Light.NoActionBar">
        <item name="windowActionBar">false</item>
        <item name="windowNoTitle">true</item>
    </style>

    <style name="Theme.Material.Light.NoActionBar.Fullscreen">
        <item name="windowFullscreen">true</item>
    </style>

    <style name="Theme.Material.Light.NoActionBar.Overscan" parent="Theme.Material.Light.NoActionBar.Fullscreen">
        <item name="windowOverscan">true</item>
    </style>

    <style name="Theme.Material.Light.NoActionBar.TranslucentDecor">
        <item name="windowTranslucentStatus">true</item>
        <item name="windowTranslucentNavigation">true</item>
    </style>

    <style name="Theme.Material.Light.Dialog">
        <item name="colorBackground">?colorBackgroundFloating</item>
        <item name="windowIsFloating">true</item>
        <item name="windowElevation">16dp</item>
        <item name="windowActionBar">false</item>
        <item name="windowActionModeOverlay">true</item>
        <item name="windowCloseOnTouchOutside">true</item>
        <item name="windowSoftInputMode">stateUnspecified|adjustPan</item>
        <item name="windowAnimationStyle">@style/Animation.Dialog</item>
        <item name="backgroundDimEnabled">true</item>
        <item name="listPreferredItemPaddingLeft">?dialogPreferredPadding</item>
        <item name="listPreferredItemPaddingRight">?dialogPreferredPadding</item>
        <item name="listPreferredItemPaddingStart">?dialogPreferredPadding</item>
        <item name="listPreferredItemPaddingEnd">?dialogPreferredPadding</item>
    </style>

    <style name="Theme.Material.Light.Dialog.MinWidth">
        <item name="windowMinWidthMajor">@dimen/dialog_min_width_major</item>
        <item name="windowMinWidthMinor">@dimen/dialog_min_width_minor</item>
    </style>

    <style name="Theme.Material.Light.Dialog.NoActionBar">
        <item name="windowNoTitle">true</item>
    </style>

    <style name="Theme.Material.Light.Dialog.NoActionBar.MinWidth">
        <item name="windowMinWidthMajor">@dimen/dialog_min_width_major</item>
        <item name="windowMinWidthMinor">@dimen/dialog_min_width_minor</item>
    </style>

    <style name="Theme.Material.Light.Panel">
        <item name="windowActionBar">false</item>
        <item name="windowNoTitle">true</item>
        <item name="windowBackground">@color/transparent</item>
        <item name="windowIsFloating">true</item>
        <item name="windowIsTranslucent">true</item>
        <item name="windowAnimationStyle">@null</item>
    </style>

    <style name="Theme.Material.Light.Dialog.Alert" parent="Theme.Material.Light.Dialog.MinWidth" />
    <style name="Theme.Material.Light.Dialog.Presentation" parent="Theme.Material.Light.NoActionBar.Fullscreen" />
    <style name="Theme.Material.Light.DialogWhenLarge" />
    <style name="Theme.Material.Light.DialogWhenLarge.NoActionBar" parent="Theme.Material.Light.NoActionBar" />
    <style name="Theme.Material.Light.Voice" parent="Theme.Material.Light.Dialog" />

    <style name="Theme.Material.Wallpaper">
        <item name="windowBackground">@color/transparent</item>
        <item name="windowShowWallpaper">true</item>
    </style>

    <style name="Theme.Material.Wallpaper.NoTitleBar">
        <item name="windowActionBar">false</item>
        <item name="windowNoTitle">true</item>
    </style>

    <style name="Theme.Material.InputMethod" parent="Theme.Material.Light.Panel" />
    <style name="Theme.Material.Settings" parent="Theme.Material.Light" />
    <style name="Theme.Material.Light.DialogWhenLarge.DarkActionBar" parent="Theme.Material.Light.DarkActionBar" />
</resources>
