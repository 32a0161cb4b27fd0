<resources>
    <plurals name="cats">
        <item quantity="one">%d кот</item>
        <item quantity="few">%d кота</item>
        <item quantity="many">%d котов</item>
    </plurals>
</resources>
