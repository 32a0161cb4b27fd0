<resources>
    <color name="accent">#ddeeff</color>
</resources>
