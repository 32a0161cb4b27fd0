<resources>
    <string name="name">Sample</string>
</resources>
