<resources>
    <string name="greeting">Hello, %1$s</string>
    <string name="styled">a <b>bold</b> <font color="#ff0000">red</font></string>
    <plurals name="cats">
        <item quantity="one">%d cat</item>
        <item quantity="other">%d cats</item>
    </plurals>
    <string-array name="answers">
        <item>@android:string/ok</item>
        <item>Later</item>
    </string-array>
    <dimen name="gap">1.3dp</dimen>
    <dimen name="text">10sp</dimen>
    <fraction name="half">50%p</fraction>
    <color name="accent">#112233</color>
    <declare-styleable name="Dial">
        <attr name="android:text" />
        <attr name="android:textColor" />
        <attr name="android:layout_width" />
        <attr name="steps" format="integer" />
        <attr name="tint" format="color" />
    </declare-styleable>
    <style name="Look" parent="android:Theme.Material.Light">
        <item name="android:colorAccent">@color/accent</item>
    </style>
    <style name="Stepped">
        <item name="steps">7</item>
        <item name="android:text">from the style</item>
    </style>
</resources>
