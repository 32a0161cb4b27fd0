<resources>
    <string name="name">Carnet</string>
</resources>
