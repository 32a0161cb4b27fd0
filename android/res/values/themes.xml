<?xml version="1.0" encoding="utf-8"?>
<!-- The two themes that every other one comes from. Material's guidelines give their sizes and colours. -->
<resources>
    <style name="Theme.Material" parent="WidgetDefaults">
        <item name="colorPrimary">#212121</item>
        <item name="colorPrimaryDark">@color/black</item>
        <item name="colorAccent">#80cbc4</item>
        <item name="colorSecondary">?colorAccent</item>
        <item name="colorControlActivated">?colorAccent</item>
        <item name="colorEdgeEffect">?colorPrimary</item>
        <item name="colorActivatedHighlight">?colorAccent</item>
        <item name="colorFocusedHighlight">?colorControlHighlight</item>
        <item name="colorPressedHighlight">?colorControlHighlight</item>
        <item name="colorLongPressedHighlight">?colorControlHighlight</item>
        <item name="colorMultiSelectHighlight">?colorAccent</item>
        <item name="colorBackgroundCacheHint">@color/transparent</item>
        <item name="editTextColor">?textColorPrimary</item>

        <item name="textAppearance">@style/TextAppearance.Material</item>
        <item name="textAppearanceInverse">@style/TextAppearance.Material.Inverse</item>
        <item name="textAppearanceLarge">@style/TextAppearance.Material.Large</item>
        <item name="textAppearanceLargeInverse">@style/TextAppearance.Material.Large.Inverse</item>
        <item name="textAppearanceMedium">@style/TextAppearance.Material.Medium</item>
        <item name="textAppearanceMediumInverse">@style/TextAppearance.Material.Medium.Inverse</item>
        <item name="textAppearanceSmall">@style/TextAppearance.Material.Small</item>
        <item name="textAppearanceSmallInverse">@style/TextAppearance.Material.Small.Inverse</item>
        <item name="textAppearanceButton">@style/TextAppearance.Material.Widget.Button</item>
        <item name="textAppearanceListItem">@style/TextAppearance.Material.Subhead</item>
        <item name="textAppearanceListItemSmall">@style/TextAppearance.Material.Subhead</item>
        <item name="textAppearanceListItemSecondary">@style/TextAppearance.Material.Body1</item>
        <item name="textAppearanceLargePopupMenu">@style/TextAppearance.Material.Menu</item>
        <item name="textAppearanceSmallPopupMenu">@style/TextAppearance.Material.Menu</item>
        <item name="textAppearancePopupMenuHeader">@style/TextAppearance.Material.Small</item>
        <item name="textAppearanceSearchResultTitle">@style/TextAppearance.Material.Subhead</item>
        <item name="textAppearanceSearchResultSubtitle">@style/TextAppearance.Material.Small</item>
        <item name="panelTextAppearance">?textAppearance</item>

        <item name="windowActionBar">true</item>
        <item name="windowActionBarOverlay">false</item>
        <item name="windowActionModeOverlay">false</item>
        <item name="windowNoTitle">false</item>
        <item name="windowTitleSize">?actionBarSize</item>
        <item name="windowFullscreen">false</item>
        <item name="windowOverscan">false</item>
        <item name="windowIsFloating">false</item>
        <item name="windowIsTranslucent">false</item>
        <item name="windowShowWallpaper">false</item>
        <item name="windowFrame">@null</item>
        <item name="windowContentOverlay">@null</item>
        <item name="windowCloseOnTouchOutside">false</item>
        <item name="windowSoftInputMode">stateUnspecified|adjustUnspecified</item>
        <item name="windowAnimationStyle">@style/Animation.Activity</item>
        <item name="windowActivityTransitions">true</item>
        <item name="windowContentTransitions">false</item>
        <item name="backgroundDimEnabled">false</item>
        <item name="backgroundDimAmount">0.6</item>

        <item name="windowDrawsSystemBarBackgrounds">true</item>
        <item name="windowTranslucentStatus">false</item>
        <item name="windowTranslucentNavigation">false</item>
        <item name="windowLightStatusBar">false</item>
        <item name="statusBarColor">?colorPrimaryDark</item>
        <item name="navigationBarColor">@color/black</item>

        <item name="actionBarSize">@dimen/action_bar_height</item>
        <item name="actionBarTheme">@style/ThemeOverlay.Material.ActionBar</item>
        <item name="actionBarPopupTheme">@null</item>
        <item name="actionBarWidgetTheme">@null</item>
        <item name="actionMenuTextAppearance">@style/TextAppearance.Material.Widget.ActionBar.Menu</item>
        <item name="actionMenuTextColor">?textColorPrimary</item>

        <item name="dialogTheme">@style/ThemeOverlay.Material.Dialog</item>
        <item name="alertDialogTheme">@style/ThemeOverlay.Material.Dialog.Alert</item>
        <item name="datePickerDialogTheme">?dialogTheme</item>
        <item name="timePickerDialogTheme">?dialogTheme</item>
        <item name="dialogPreferredPadding">24dp</item>
        <item name="dialogCornerRadius">2dp</item>
        <item name="buttonCornerRadius">2dp</item>
        <item name="panelColorBackground">?colorBackgroundFloating</item>
        <item name="panelColorForeground">?textColorPrimary</item>

        <item name="listPreferredItemHeight">64dp</item>
        <item name="listPreferredItemHeightSmall">48dp</item>
        <item name="listPreferredItemHeightLarge">80dp</item>
        <item name="listPreferredItemPaddingLeft">16dp</item>
        <item name="listPreferredItemPaddingRight">16dp</item>
        <item name="listPreferredItemPaddingStart">16dp</item>
        <item name="listPreferredItemPaddingEnd">16dp</item>
        <item name="expandableListPreferredItemPaddingLeft">40dp</item>
        <item name="expandableListPreferredChildPaddingLeft">40dp</item>

        <item name="scrollbarSize">4dp</item>
        <item name="scrollbarFadeDuration">250</item>
        <item name="scrollbarDefaultDelayBeforeFade">400</item>
        <item name="ambientShadowAlpha">0.04</item>
        <item name="spotShadowAlpha">0.2</item>
    </style>

    <style name="Theme.Material.Light">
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

        <item name="colorPrimary">#f5f5f5</item>
        <item name="colorPrimaryDark">#757575</item>
        <item name="colorAccent">#009688</item>
    </style>

    <style name="Theme.Material.Light.DarkActionBar">
        <item name="colorPrimary">#212121</item>
        <item name="colorPrimaryDark">@color/black</item>
        <item name="actionBarTheme">@style/ThemeOverlay.Material.Dark.ActionBar</item>
        <item name="actionBarPopupTheme">@style/ThemeOverlay.Material.Light</item>
    </style>

    <style name="Theme.Material.Light.LightStatusBar">
        <item name="colorPrimaryDark">#e0e0e0</item>
        <item name="windowLightStatusBar">true</item>
    </style>
</resources>
