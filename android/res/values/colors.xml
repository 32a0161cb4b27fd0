<?xml version="1.0" encoding="utf-8"?>
<!-- Plain colours. Those that depend on a state or on the theme are in the folder color. -->
<resources>
    <color name="white">#ffffff</color>
    <color name="black">#000000</color>
    <color name="transparent">#00000000</color>
    <color name="darker_gray">#a8a8a8</color>
    <color name="background_dark">@color/black</color>
    <color name="background_light">@color/white</color>

    <!-- Here "dark" means: for a dark background. -->
    <color name="primary_text_dark_nodisable">@color/white</color>
    <color name="primary_text_light_nodisable">@color/black</color>
    <color name="secondary_text_dark_nodisable">#bdbdbd</color>
    <color name="secondary_text_light_nodisable">#424242</color>
    <color name="tertiary_text_dark">#9e9e9e</color>
    <color name="tertiary_text_light">#757575</color>
    <color name="tab_indicator_text">#757575</color>
    <color name="widget_edittext_dark">@color/black</color>

    <color name="holo_blue_bright">#00e5ff</color>
    <color name="holo_blue_light">#29b6f6</color>
    <color name="holo_blue_dark">#039be5</color>
    <color name="holo_green_light">#9ccc20</color>
    <color name="holo_green_dark">#689f18</color>
    <color name="holo_orange_light">#ffb830</color>
    <color name="holo_orange_dark">#fb8c00</color>
    <color name="holo_red_light">#ff4d4d</color>
    <color name="holo_red_dark">#d50000</color>
    <color name="holo_purple">#ab65c8</color>

    <drawable name="screen_background_dark">@color/background_dark</drawable>
    <drawable name="screen_background_light">@color/background_light</drawable>
    <drawable name="screen_background_dark_transparent">#80000000</drawable>
    <drawable name="screen_background_light_transparent">#80ffffff</drawable>
</resources>
