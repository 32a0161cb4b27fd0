<?xml version="1.0" encoding="utf-8"?>
<!-- An overlay changes a part of the theme that it is laid over. -->
<resources>
    <style name="ThemeOverlay" parent="" />
    <style name="ThemeOverlay.Material" />

    <!-- The colours that follow from the foreground, the background and the accent. -->
    <style name="Palette" parent="">
        <item name="textColorPrimary">@color/text_primary</item>
        <item name="textColorPrimaryDisableOnly">@color/text_primary</item>
        <item name="textColorPrimaryNoDisable">?colorForeground</item>
        <item name="textColorSecondary">@color/text_secondary</item>
        <item name="textColorSecondaryNoDisable">@color/text_secondary</item>
        <item name="textColorTertiary">@color/text_secondary</item>
        <item name="textColorHint">@color/text_hint</item>

        <item name="textColorPrimaryInverse">@color/text_primary_inverse</item>
        <item name="textColorPrimaryInverseDisableOnly">@color/text_primary_inverse</item>
        <item name="textColorPrimaryInverseNoDisable">?colorForegroundInverse</item>
        <item name="textColorSecondaryInverse">@color/text_secondary_inverse</item>
        <item name="textColorSecondaryInverseNoDisable">@color/text_secondary_inverse</item>
        <item name="textColorTertiaryInverse">@color/text_secondary_inverse</item>
        <item name="textColorHintInverse">@color/text_secondary_inverse</item>

        <item name="textColorHighlight">@color/text_highlight</item>
        <item name="textColorHighlightInverse">@color/text_highlight</item>
        <item name="textColorLink">?colorAccent</item>
        <item name="textColorLinkInverse">?colorAccent</item>
        <item name="textColorAlertDialogListItem">?textColorPrimary</item>

        <item name="colorControlNormal">?textColorSecondary</item>
        <item name="windowBackground">?colorBackground</item>
    </style>

    <style name="ThemeOverlay.Material.Dark" parent="Palette">
        <item name="isLightTheme">false</item>
        <item name="colorForeground">@color/white</item>
        <item name="colorForegroundInverse">@color/black</item>
        <item name="colorBackground">#303030</item>
        <item name="colorBackgroundFloating">#424242</item>
        <item name="colorControlHighlight">#33ffffff</item>
        <item name="colorButtonNormal">#5c5c5c</item>
        <item name="colorError">#ef7a70</item>
        <item name="primaryContentAlpha">1.0</item>
        <item name="secondaryContentAlpha">0.7</item>
        <item name="disabledAlpha">0.4</item>
    </style>

    <style name="ThemeOverlay.Material.Light" parent="Palette">
        <item name="isLightTheme">true</item>
        <item name="colorForeground">@color/black</item>
        <item name="colorForegroundInverse">@color/white</item>
        <item name="colorBackground">#fafafa</item>
        <item name="colorBackgroundFloating">#ffffff</item>
        <item name="colorControlHighlight">#1f000000</item>
        <item name="colorButtonNormal">#d8d8d8</item>
        <item name="colorError">#d32f2f</item>
        <item name="primaryContentAlpha">0.87</item>
        <item name="secondaryContentAlpha">0.54</item>
        <item name="disabledAlpha">0.38</item>
    </style>

    <style name="ThemeOverlay.Material.ActionBar">
        <item name="colorControlNormal">?textColorPrimary</item>
    </style>

    <style name="ThemeOverlay.Material.Dark.ActionBar">
        <item name="colorControlNormal">?textColorPrimary</item>
    </style>

    <style name="ThemeOverlay.Material.Dialog">
        <item name="windowBackground">?colorBackground</item>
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

    <style name="ThemeOverlay.Material.Dialog.Alert">
        <item name="windowMinWidthMajor">@dimen/dialog_min_width_major</item>
        <item name="windowMinWidthMinor">@dimen/dialog_min_width_minor</item>
    </style>

    <style name="ThemeOverlay.DeviceDefault.Accent.DayNight" parent="">
        <item name="colorAccent">@color/system_accent1_600</item>
    </style>
</resources>
