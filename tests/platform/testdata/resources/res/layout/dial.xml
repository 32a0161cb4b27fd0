<Dial xmlns:android="http://schemas.android.com/apk/res/android" xmlns:app="http://schemas.android.com/apk/res-auto"
    style="@style/Stepped" android:text="from the element" android:textColor="@color/pressable"
    android:layout_width="match_parent" app:tint="?tint">
    <Note size="3">some words</Note>
</Dial>
