<resources>
    <string name="name">Notes</string>
    <string name="shape">tall</string>
    <style name="Plain" parent="android:Theme.Material.Light">
        <item name="android:colorAccent">#123456</item>
    </style>
</resources>
