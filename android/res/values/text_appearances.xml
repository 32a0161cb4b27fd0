<?xml version="1.0" encoding="utf-8"?>
<!-- Material's scale of type, and the text of the widgets in its terms. -->
<resources>
    <style name="TextAppearance" parent="">
        <item name="textSize">16sp</item>
        <item name="textStyle">normal</item>
        <item name="textColor">?textColorPrimary</item>
        <item name="textColorHint">?textColorHint</item>
        <item name="textColorHighlight">?textColorHighlight</item>
        <item name="textColorLink">?textColorLink</item>
    </style>

    <style name="TextAppearance.Material" />

    <style name="TextAppearance.Material.Display4">
        <item name="textSize">112sp</item>
        <item name="textColor">?textColorSecondary</item>
        <item name="fontFamily">sans-serif-light</item>
    </style>

    <style name="TextAppearance.Material.Display3">
        <item name="textSize">56sp</item>
        <item name="textColor">?textColorSecondary</item>
    </style>

    <style name="TextAppearance.Material.Display2">
        <item name="textSize">45sp</item>
        <item name="textColor">?textColorSecondary</item>
    </style>

    <style name="TextAppearance.Material.Display1">
        <item name="textSize">34sp</item>
        <item name="textColor">?textColorSecondary</item>
    </style>

    <style name="TextAppearance.Material.Headline">
        <item name="textSize">24sp</item>
    </style>

    <style name="TextAppearance.Material.Title">
        <item name="textSize">20sp</item>
        <item name="fontFamily">sans-serif-medium</item>
    </style>

    <style name="TextAppearance.Material.Body2">
        <item name="textSize">14sp</item>
        <item name="fontFamily">sans-serif-medium</item>
    </style>

    <style name="TextAppearance.Material.Body1">
        <item name="textSize">14sp</item>
    </style>

    <style name="TextAppearance.Material.Caption">
        <item name="textSize">12sp</item>
        <item name="textColor">?textColorSecondary</item>
    </style>

    <style name="TextAppearance.Material.Large">
        <item name="textSize">22sp</item>
    </style>

    <style name="TextAppearance.Material.Medium">
        <item name="textSize">18sp</item>
        <item name="textColor">?textColorSecondary</item>
    </style>

    <style name="TextAppearance.Material.Small">
        <item name="textSize">14sp</item>
        <item name="textColor">?textColorTertiary</item>
    </style>

    <style name="TextAppearance.Material.Button" parent="TextAppearance.Material.Body2">
        <item name="textAllCaps">true</item>
    </style>

    <style name="TextAppearance.Material.Inverse">
        <item name="textColor">?textColorPrimaryInverse</item>
    </style>

    <style name="TextAppearance.Material.Large.Inverse">
        <item name="textColor">?textColorPrimaryInverse</item>
    </style>

    <style name="TextAppearance.Material.Medium.Inverse">
        <item name="textColor">?textColorSecondaryInverse</item>
    </style>

    <style name="TextAppearance.Material.Small.Inverse">
        <item name="textColor">?textColorTertiaryInverse</item>
    </style>

    <style name="TextAppearance.Material.Subhead" />
    <style name="TextAppearance.Material.Menu" />
    <style name="TextAppearance.Material.Widget" />
    <style name="TextAppearance.Material.WindowTitle" parent="TextAppearance.Material.Subhead" />
    <style name="TextAppearance.Material.DialogWindowTitle" parent="TextAppearance.Material.Title" />
    <style name="TextAppearance.Material.SearchResult.Title" parent="TextAppearance.Material.Subhead" />
    <style name="TextAppearance.Material.SearchResult.Subtitle" parent="TextAppearance.Material.Small" />
    <style name="TextAppearance.Material.Notification" parent="TextAppearance.Material.Small" />
    <style name="TextAppearance.Material.Notification.Emphasis" parent="TextAppearance.Material.Body1" />
    <style name="TextAppearance.Material.Notification.Title" parent="TextAppearance.Material.Body2" />
    <style name="TextAppearance.Material.Notification.Info" parent="TextAppearance.Material.Caption" />
    <style name="TextAppearance.Material.Notification.Line2" parent="TextAppearance.Material.Small" />
    <style name="TextAppearance.Material.Notification.Time" parent="TextAppearance.Material.Caption" />

    <style name="TextAppearance.Material.Widget.ActionBar.Title" parent="TextAppearance.Material.Title">
        <item name="textSize">20dp</item>
    </style>

    <style name="TextAppearance.Material.Widget.ActionBar.Subtitle" parent="TextAppearance.Material.Subhead">
        <item name="textColor">?textColorSecondary</item>
        <item name="textSize">16dp</item>
    </style>

    <style name="TextAppearance.Material.Widget.ActionBar.Title.Inverse">
        <item name="textColor">?textColorPrimaryInverse</item>
    </style>

    <style name="TextAppearance.Material.Widget.ActionBar.Subtitle.Inverse">
        <item name="textColor">?textColorSecondaryInverse</item>
    </style>

    <style name="TextAppearance.Material.Widget.ActionBar.Menu" parent="TextAppearance.Material.Button">
        <item name="textColor">?actionMenuTextColor</item>
    </style>

    <style name="TextAppearance.Material.Widget.Button" parent="TextAppearance.Material.Button" />

    <style name="TextAppearance.Material.Widget.Button.Inverse">
        <item name="textColor">?textColorPrimaryInverse</item>
    </style>

    <style name="TextAppearance.Material.Widget.Button.Colored">
        <item name="textColor">@color/text_on_accent</item>
    </style>

    <style name="TextAppearance.Material.Widget.Button.Borderless.Colored" parent="TextAppearance.Material.Button">
        <item name="textColor">@color/text_accent</item>
    </style>

    <style name="TextAppearance.Material.Widget.Toolbar.Title"
        parent="TextAppearance.Material.Widget.ActionBar.Title" />
    <style name="TextAppearance.Material.Widget.ActionMode.Title"
        parent="TextAppearance.Material.Widget.ActionBar.Title" />
    <style name="TextAppearance.Material.Widget.ActionMode.Title.Inverse"
        parent="TextAppearance.Material.Widget.ActionBar.Title.Inverse" />
    <style name="TextAppearance.Material.Widget.Toolbar.Subtitle"
        parent="TextAppearance.Material.Widget.ActionBar.Subtitle" />
    <style name="TextAppearance.Material.Widget.ActionMode.Subtitle"
        parent="TextAppearance.Material.Widget.ActionBar.Subtitle" />
    <style name="TextAppearance.Material.Widget.ActionMode.Subtitle.Inverse"
        parent="TextAppearance.Material.Widget.ActionBar.Subtitle.Inverse" />
    <style name="TextAppearance.Material.Widget.DropDownHint" parent="TextAppearance.Material.Menu" />
    <style name="TextAppearance.Material.Widget.DropDownItem" parent="TextAppearance.Material.Menu" />
    <style name="TextAppearance.Material.Widget.EditText" parent="TextAppearance.Material.Subhead" />
    <style name="TextAppearance.Material.Widget.IconMenu.Item" parent="TextAppearance.Material.Small" />
    <style name="TextAppearance.Material.Widget.PopupMenu" parent="TextAppearance.Material.Menu" />
    <style name="TextAppearance.Material.Widget.PopupMenu.Large" parent="TextAppearance.Material.Menu" />
    <style name="TextAppearance.Material.Widget.PopupMenu.Small" parent="TextAppearance.Material.Menu" />
    <style name="TextAppearance.Material.Widget.TabWidget" parent="TextAppearance.Material.Button" />
    <style name="TextAppearance.Material.Widget.TextView" parent="TextAppearance.Material.Subhead" />
    <style name="TextAppearance.Material.Widget.TextView.PopupMenu" parent="TextAppearance.Material.Menu" />
    <style name="TextAppearance.Material.Widget.TextView.SpinnerItem" parent="TextAppearance.Material.Menu" />
</resources>
