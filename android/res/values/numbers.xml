<?xml version="1.0" encoding="utf-8"?>
<!-- Sizes and durations. -->
<resources>
    <dimen name="action_bar_height">56dp</dimen>
    <dimen name="app_icon_size">48dp</dimen>
    <dimen name="thumbnail_width">192dp</dimen>
    <dimen name="thumbnail_height">192dp</dimen>
    <dimen name="dialog_min_width_major">65%</dimen>
    <dimen name="dialog_min_width_minor">95%</dimen>
    <dimen name="notification_large_icon_width">64dp</dimen>
    <dimen name="notification_large_icon_height">64dp</dimen>
    <dimen name="system_app_widget_background_radius">16dp</dimen>
    <dimen name="system_app_widget_inner_radius">8dp</dimen>

    <!-- These are not public, but many apps look them up by name. -->
    <dimen name="status_bar_height">24dp</dimen>
    <dimen name="navigation_bar_height">48dp</dimen>

    <integer name="config_shortAnimTime">200</integer>
    <integer name="config_mediumAnimTime">400</integer>
    <integer name="config_longAnimTime">500</integer>
    <integer name="status_bar_notification_info_maxnum">999</integer>
</resources>
