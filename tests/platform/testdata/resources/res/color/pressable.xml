<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:state_pressed="true" android:color="?android:colorAccent" android:alpha="0.5" />
    <item android:color="@android:color/white" android:lStar="50" />
</selector>
