<resources>
    <string name="shape">wide</string>
</resources>
