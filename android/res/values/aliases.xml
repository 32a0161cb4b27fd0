<?xml version="1.0" encoding="utf-8"?>
<!-- Android's other families of themes and text are Material under their own names. -->
<resources>
    <style name="Theme.DeviceDefault.DayNight" parent="Theme.Material.Light" />
    <style name="TextAppearance.DeviceDefault" parent="TextAppearance.Material" />
    <style name="TextAppearance.DeviceDefault.DialogWindowTitle" parent="TextAppearance.Material.DialogWindowTitle" />
    <style name="TextAppearance.DeviceDefault.Headline" parent="TextAppearance.Material.Headline" />
    <style name="TextAppearance.DeviceDefault.Inverse" parent="TextAppearance.Material.Inverse" />
    <style name="TextAppearance.DeviceDefault.Large" parent="TextAppearance.Material.Large" />
    <style name="TextAppearance.DeviceDefault.Large.Inverse" parent="TextAppearance.Material.Large.Inverse" />
    <style name="TextAppearance.DeviceDefault.Medium" parent="TextAppearance.Material.Medium" />
    <style name="TextAppearance.DeviceDefault.Medium.Inverse" parent="TextAppearance.Material.Medium.Inverse" />
    <style name="TextAppearance.DeviceDefault.SearchResult.Subtitle"
        parent="TextAppearance.Material.SearchResult.Subtitle" />
    <style name="TextAppearance.DeviceDefault.SearchResult.Title"
        parent="TextAppearance.Material.SearchResult.Title" />
    <style name="TextAppearance.DeviceDefault.Small" parent="TextAppearance.Material.Small" />
    <style name="TextAppearance.DeviceDefault.Small.Inverse" parent="TextAppearance.Material.Small.Inverse" />
    <style name="TextAppearance.DeviceDefault.Widget" parent="TextAppearance.Material.Widget" />
    <style name="TextAppearance.DeviceDefault.Widget.ActionBar.Menu"
        parent="TextAppearance.Material.Widget.ActionBar.Menu" />
    <style name="TextAppearance.DeviceDefault.Widget.ActionBar.Subtitle"
        parent="TextAppearance.Material.Widget.ActionBar.Subtitle" />
    <style name="TextAppearance.DeviceDefault.Widget.ActionBar.Subtitle.Inverse"
        parent="TextAppearance.Material.Widget.ActionBar.Subtitle.Inverse" />
    <style name="TextAppearance.DeviceDefault.Widget.ActionBar.Title"
        parent="TextAppearance.Material.Widget.ActionBar.Title" />
    <style name="TextAppearance.DeviceDefault.Widget.ActionBar.Title.Inverse"
        parent="TextAppearance.Material.Widget.ActionBar.Title.Inverse" />
    <style name="TextAppearance.DeviceDefault.Widget.ActionMode.Subtitle"
        parent="TextAppearance.Material.Widget.ActionMode.Subtitle" />
    <style name="TextAppearance.DeviceDefault.Widget.ActionMode.Subtitle.Inverse"
        parent="TextAppearance.Material.Widget.ActionMode.Subtitle.Inverse" />
    <style name="TextAppearance.DeviceDefault.Widget.ActionMode.Title"
        parent="TextAppearance.Material.Widget.ActionMode.Title" />
    <style name="TextAppearance.DeviceDefault.Widget.ActionMode.Title.Inverse"
        parent="TextAppearance.Material.Widget.ActionMode.Title.Inverse" />
    <style name="TextAppearance.DeviceDefault.Widget.Button" parent="TextAppearance.Material.Widget.Button" />
    <style name="TextAppearance.DeviceDefault.Widget.DropDownHint"
        parent="TextAppearance.Material.Widget.DropDownHint" />
    <style name="TextAppearance.DeviceDefault.Widget.DropDownItem"
        parent="TextAppearance.Material.Widget.DropDownItem" />
    <style name="TextAppearance.DeviceDefault.Widget.EditText" parent="TextAppearance.Material.Widget.EditText" />
    <style name="TextAppearance.DeviceDefault.Widget.IconMenu.Item"
        parent="TextAppearance.Material.Widget.IconMenu.Item" />
    <style name="TextAppearance.DeviceDefault.Widget.PopupMenu" parent="TextAppearance.Material.Widget.PopupMenu" />
    <style name="TextAppearance.DeviceDefault.Widget.PopupMenu.Large"
        parent="TextAppearance.Material.Widget.PopupMenu.Large" />
    <style name="TextAppearance.DeviceDefault.Widget.PopupMenu.Small"
        parent="TextAppearance.Material.Widget.PopupMenu.Small" />
    <style name="TextAppearance.DeviceDefault.Widget.TabWidget" parent="TextAppearance.Material.Widget.TabWidget" />
    <style name="TextAppearance.DeviceDefault.Widget.TextView" parent="TextAppearance.Material.Widget.TextView" />
    <style name="TextAppearance.DeviceDefault.Widget.TextView.PopupMenu"
        parent="TextAppearance.Material.Widget.TextView.PopupMenu" />
    <style name="TextAppearance.DeviceDefault.Widget.TextView.SpinnerItem"
        parent="TextAppearance.Material.Widget.TextView.SpinnerItem" />
    <style name="TextAppearance.DeviceDefault.WindowTitle" parent="TextAppearance.Material.WindowTitle" />
    <style name="TextAppearance.DialogWindowTitle" parent="TextAppearance.Material.DialogWindowTitle" />
    <style name="TextAppearance.Holo" parent="TextAppearance.Material" />
    <style name="TextAppearance.Holo.DialogWindowTitle" parent="TextAppearance.Material.DialogWindowTitle" />
    <style name="TextAppearance.Holo.Inverse" parent="TextAppearance.Material.Inverse" />
    <style name="TextAppearance.Holo.Large" parent="TextAppearance.Material.Large" />
    <style name="TextAppearance.Holo.Large.Inverse" parent="TextAppearance.Material.Large.Inverse" />
    <style name="TextAppearance.Holo.Medium" parent="TextAppearance.Material.Medium" />
    <style name="TextAppearance.Holo.Medium.Inverse" parent="TextAppearance.Material.Medium.Inverse" />
    <style name="TextAppearance.Holo.SearchResult.Subtitle" parent="TextAppearance.Material.SearchResult.Subtitle" />
    <style name="TextAppearance.Holo.SearchResult.Title" parent="TextAppearance.Material.SearchResult.Title" />
    <style name="TextAppearance.Holo.Small" parent="TextAppearance.Material.Small" />
    <style name="TextAppearance.Holo.Small.Inverse" parent="TextAppearance.Material.Small.Inverse" />
    <style name="TextAppearance.Holo.Widget" parent="TextAppearance.Material.Widget" />
    <style name="TextAppearance.Holo.Widget.ActionBar.Menu" parent="TextAppearance.Material.Widget.ActionBar.Menu" />
    <style name="TextAppearance.Holo.Widget.ActionBar.Subtitle"
        parent="TextAppearance.Material.Widget.ActionBar.Subtitle" />
    <style name="TextAppearance.Holo.Widget.ActionBar.Subtitle.Inverse"
        parent="TextAppearance.Material.Widget.ActionBar.Subtitle.Inverse" />
    <style name="TextAppearance.Holo.Widget.ActionBar.Title" parent="TextAppearance.Material.Widget.ActionBar.Title" />
    <style name="TextAppearance.Holo.Widget.ActionBar.Title.Inverse"
        parent="TextAppearance.Material.Widget.ActionBar.Title.Inverse" />
    <style name="TextAppearance.Holo.Widget.ActionMode.Subtitle"
        parent="TextAppearance.Material.Widget.ActionMode.Subtitle" />
    <style name="TextAppearance.Holo.Widget.ActionMode.Subtitle.Inverse"
        parent="TextAppearance.Material.Widget.ActionMode.Subtitle.Inverse" />
    <style name="TextAppearance.Holo.Widget.ActionMode.Title"
        parent="TextAppearance.Material.Widget.ActionMode.Title" />
    <style name="TextAppearance.Holo.Widget.ActionMode.Title.Inverse"
        parent="TextAppearance.Material.Widget.ActionMode.Title.Inverse" />
    <style name="TextAppearance.Holo.Widget.Button" parent="TextAppearance.Material.Widget.Button" />
    <style name="TextAppearance.Holo.Widget.DropDownHint" parent="TextAppearance.Material.Widget.DropDownHint" />
    <style name="TextAppearance.Holo.Widget.DropDownItem" parent="TextAppearance.Material.Widget.DropDownItem" />
    <style name="TextAppearance.Holo.Widget.EditText" parent="TextAppearance.Material.Widget.EditText" />
    <style name="TextAppearance.Holo.Widget.IconMenu.Item" parent="TextAppearance.Material.Widget.IconMenu.Item" />
    <style name="TextAppearance.Holo.Widget.PopupMenu" parent="TextAppearance.Material.Widget.PopupMenu" />
    <style name="TextAppearance.Holo.Widget.PopupMenu.Large" parent="TextAppearance.Material.Widget.PopupMenu.Large" />
    <style name="TextAppearance.Holo.Widget.PopupMenu.Small" parent="TextAppearance.Material.Widget.PopupMenu.Small" />
    <style name="TextAppearance.Holo.Widget.TabWidget" parent="TextAppearance.Material.Widget.TabWidget" />
    <style name="TextAppearance.Holo.Widget.TextView" parent="TextAppearance.Material.Widget.TextView" />
    <style name="TextAppearance.Holo.Widget.TextView.PopupMenu"
        parent="TextAppearance.Material.Widget.TextView.PopupMenu" />
    <style name="TextAppearance.Holo.Widget.TextView.SpinnerItem"
        parent="TextAppearance.Material.Widget.TextView.SpinnerItem" />
    <style name="TextAppearance.Holo.WindowTitle" parent="TextAppearance.Material.WindowTitle" />
    <style name="TextAppearance.Inverse" parent="TextAppearance.Material.Inverse" />
    <style name="TextAppearance.Large" parent="TextAppearance.Material.Large" />
    <style name="TextAppearance.Large.Inverse" parent="TextAppearance.Material.Large.Inverse" />
    <style name="TextAppearance.Medium" parent="TextAppearance.Material.Medium" />
    <style name="TextAppearance.Medium.Inverse" parent="TextAppearance.Material.Medium.Inverse" />
    <style name="TextAppearance.SearchResult.Subtitle" parent="TextAppearance.Material.SearchResult.Subtitle" />
    <style name="TextAppearance.SearchResult.Title" parent="TextAppearance.Material.SearchResult.Title" />
    <style name="TextAppearance.Small" parent="TextAppearance.Material.Small" />
    <style name="TextAppearance.Small.Inverse" parent="TextAppearance.Material.Small.Inverse" />
    <style name="TextAppearance.StatusBar.EventContent" parent="TextAppearance.Material.Notification" />
    <style name="TextAppearance.StatusBar.EventContent.Title" parent="TextAppearance.Material.Notification.Title" />
    <style name="TextAppearance.StatusBar.Icon" parent="TextAppearance.Material.Notification.Title" />
    <style name="TextAppearance.StatusBar.Title" parent="TextAppearance.Material.Notification.Title" />
    <style name="TextAppearance.SuggestionHighlight" parent="TextAppearance.Material.Body2" />
    <style name="TextAppearance.Theme" parent="TextAppearance.Material" />
    <style name="TextAppearance.Theme.Dialog" parent="TextAppearance.Material" />
    <style name="TextAppearance.Widget" parent="TextAppearance.Material.Widget" />
    <style name="TextAppearance.Widget.Button" parent="TextAppearance.Material.Widget.Button" />
    <style name="TextAppearance.Widget.DropDownHint" parent="TextAppearance.Material.Widget.DropDownHint" />
    <style name="TextAppearance.Widget.DropDownItem" parent="TextAppearance.Material.Widget.DropDownItem" />
    <style name="TextAppearance.Widget.EditText" parent="TextAppearance.Material.Widget.EditText" />
    <style name="TextAppearance.Widget.IconMenu.Item" parent="TextAppearance.Material.Widget.IconMenu.Item" />
    <style name="TextAppearance.Widget.PopupMenu.Large" parent="TextAppearance.Material.Widget.PopupMenu.Large" />
    <style name="TextAppearance.Widget.PopupMenu.Small" parent="TextAppearance.Material.Widget.PopupMenu.Small" />
    <style name="TextAppearance.Widget.TabWidget" parent="TextAppearance.Material.Widget.TabWidget" />
    <style name="TextAppearance.Widget.TextView" parent="TextAppearance.Material.Widget.TextView" />
    <style name="TextAppearance.Widget.TextView.PopupMenu"
        parent="TextAppearance.Material.Widget.TextView.PopupMenu" />
    <style name="TextAppearance.Widget.TextView.SpinnerItem"
        parent="TextAppearance.Material.Widget.TextView.SpinnerItem" />
    <style name="TextAppearance.WindowTitle" parent="TextAppearance.Material.WindowTitle" />
    <style name="Theme.DeviceDefault" parent="Theme.Material" />
    <style name="Theme.DeviceDefault.Dialog" parent="Theme.Material.Dialog" />
    <style name="Theme.DeviceDefault.Dialog.Alert" parent="Theme.Material.Dialog.Alert" />
    <style name="Theme.DeviceDefault.Dialog.MinWidth" parent="Theme.Material.Dialog.MinWidth" />
    <style name="Theme.DeviceDefault.Dialog.NoActionBar" parent="Theme.Material.Dialog.NoActionBar" />
    <style name="Theme.DeviceDefault.Dialog.NoActionBar.MinWidth"
        parent="Theme.Material.Dialog.NoActionBar.MinWidth" />
    <style name="Theme.DeviceDefault.DialogWhenLarge" parent="Theme.Material.DialogWhenLarge" />
    <style name="Theme.DeviceDefault.DialogWhenLarge.NoActionBar"
        parent="Theme.Material.DialogWhenLarge.NoActionBar" />
    <style name="Theme.DeviceDefault.InputMethod" parent="Theme.Material.InputMethod" />
    <style name="Theme.DeviceDefault.Light" parent="Theme.Material.Light" />
    <style name="Theme.DeviceDefault.Light.DarkActionBar" parent="Theme.Material.Light.DarkActionBar" />
    <style name="Theme.DeviceDefault.Light.Dialog" parent="Theme.Material.Light.Dialog" />
    <style name="Theme.DeviceDefault.Light.Dialog.Alert" parent="Theme.Material.Light.Dialog.Alert" />
    <style name="Theme.DeviceDefault.Light.Dialog.MinWidth" parent="Theme.Material.Light.Dialog.MinWidth" />
    <style name="Theme.DeviceDefault.Light.Dialog.NoActionBar" parent="Theme.Material.Light.Dialog.NoActionBar" />
    <style name="Theme.DeviceDefault.Light.Dialog.NoActionBar.MinWidth"
        parent="Theme.Material.Light.Dialog.NoActionBar.MinWidth" />
    <style name="Theme.DeviceDefault.Light.DialogWhenLarge" parent="Theme.Material.Light.DialogWhenLarge" />
    <style name="Theme.DeviceDefault.Light.DialogWhenLarge.NoActionBar"
        parent="Theme.Material.Light.DialogWhenLarge.NoActionBar" />
    <style name="Theme.DeviceDefault.Light.NoActionBar" parent="Theme.Material.Light.NoActionBar" />
    <style name="Theme.DeviceDefault.Light.NoActionBar.Fullscreen"
        parent="Theme.Material.Light.NoActionBar.Fullscreen" />
    <style name="Theme.DeviceDefault.Light.NoActionBar.Overscan" parent="Theme.Material.Light.NoActionBar.Overscan" />
    <style name="Theme.DeviceDefault.Light.NoActionBar.TranslucentDecor"
        parent="Theme.Material.Light.NoActionBar.TranslucentDecor" />
    <style name="Theme.DeviceDefault.Light.Panel" parent="Theme.Material.Light.Panel" />
    <style name="Theme.DeviceDefault.NoActionBar" parent="Theme.Material.NoActionBar" />
    <style name="Theme.DeviceDefault.NoActionBar.Fullscreen" parent="Theme.Material.NoActionBar.Fullscreen" />
    <style name="Theme.DeviceDefault.NoActionBar.Overscan" parent="Theme.Material.NoActionBar.Overscan" />
    <style name="Theme.DeviceDefault.NoActionBar.TranslucentDecor"
        parent="Theme.Material.NoActionBar.TranslucentDecor" />
    <style name="Theme.DeviceDefault.Panel" parent="Theme.Material.Panel" />
    <style name="Theme.DeviceDefault.Settings" parent="Theme.Material.Settings" />
    <style name="Theme.DeviceDefault.Wallpaper" parent="Theme.Material.Wallpaper" />
    <style name="Theme.DeviceDefault.Wallpaper.NoTitleBar" parent="Theme.Material.Wallpaper.NoTitleBar" />
    <style name="Theme.Holo" parent="Theme.Material" />
    <style name="Theme.Holo.Dialog" parent="Theme.Material.Dialog" />
    <style name="Theme.Holo.Dialog.MinWidth" parent="Theme.Material.Dialog.MinWidth" />
    <style name="Theme.Holo.Dialog.NoActionBar" parent="Theme.Material.Dialog.NoActionBar" />
    <style name="Theme.Holo.Dialog.NoActionBar.MinWidth" parent="Theme.Material.Dialog.NoActionBar.MinWidth" />
    <style name="Theme.Holo.DialogWhenLarge" parent="Theme.Material.DialogWhenLarge" />
    <style name="Theme.Holo.DialogWhenLarge.NoActionBar" parent="Theme.Material.DialogWhenLarge.NoActionBar" />
    <style name="Theme.Holo.InputMethod" parent="Theme.Material.InputMethod" />
    <style name="Theme.Holo.Light" parent="Theme.Material.Light" />
    <style name="Theme.Holo.Light.DarkActionBar" parent="Theme.Material.Light.DarkActionBar" />
    <style name="Theme.Holo.Light.Dialog" parent="Theme.Material.Light.Dialog" />
    <style name="Theme.Holo.Light.Dialog.MinWidth" parent="Theme.Material.Light.Dialog.MinWidth" />
    <style name="Theme.Holo.Light.Dialog.NoActionBar" parent="Theme.Material.Light.Dialog.NoActionBar" />
    <style name="Theme.Holo.Light.Dialog.NoActionBar.MinWidth"
        parent="Theme.Material.Light.Dialog.NoActionBar.MinWidth" />
    <style name="Theme.Holo.Light.DialogWhenLarge" parent="Theme.Material.Light.DialogWhenLarge" />
    <style name="Theme.Holo.Light.DialogWhenLarge.NoActionBar"
        parent="Theme.Material.Light.DialogWhenLarge.NoActionBar" />
    <style name="Theme.Holo.Light.NoActionBar" parent="Theme.Material.Light.NoActionBar" />
    <style name="Theme.Holo.Light.NoActionBar.Fullscreen" parent="Theme.Material.Light.NoActionBar.Fullscreen" />
    <style name="Theme.Holo.Light.NoActionBar.Overscan" parent="Theme.Material.Light.NoActionBar.Overscan" />
    <style name="Theme.Holo.Light.NoActionBar.TranslucentDecor"
        parent="Theme.Material.Light.NoActionBar.TranslucentDecor" />
    <style name="Theme.Holo.Light.Panel" parent="Theme.Material.Light.Panel" />
    <style name="Theme.Holo.NoActionBar" parent="Theme.Material.NoActionBar" />
    <style name="Theme.Holo.NoActionBar.Fullscreen" parent="Theme.Material.NoActionBar.Fullscreen" />
    <style name="Theme.Holo.NoActionBar.Overscan" parent="Theme.Material.NoActionBar.Overscan" />
    <style name="Theme.Holo.NoActionBar.TranslucentDecor" parent="Theme.Material.NoActionBar.TranslucentDecor" />
    <style name="Theme.Holo.Panel" parent="Theme.Material.Panel" />
    <style name="Theme.Holo.Wallpaper" parent="Theme.Material.Wallpaper" />
    <style name="Theme.Holo.Wallpaper.NoTitleBar" parent="Theme.Material.Wallpaper.NoTitleBar" />
</resources>
