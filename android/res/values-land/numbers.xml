<?xml version="1.0" encoding="utf-8"?>
<!-- What changes on a screen that is wider than it is high. -->
<resources>
    <dimen name="action_bar_height">48dp</dimen>
</resources>
