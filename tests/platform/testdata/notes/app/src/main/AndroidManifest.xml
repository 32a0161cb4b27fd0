<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" android:versionCode="7" android:versionName="1.2">
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
    <uses-permission android:name="android.permission.BROADCAST_STICKY" />
    <uses-permission android:name="android.permission.CAMERA" />
    <uses-permission android:name="android.permission.FOREGROUND_SERVICE" />
    <uses-permission android:name="android.permission.POST_NOTIFICATIONS" />

    <application android:name=".Notes" android:appComponentFactory=".Notes$Factory" android:label="@string/name">
        <meta-data android:name="limit" android:value="12" />
        <meta-data android:name="title" android:value="@string/name" />

        <activity android:name=".Parts$Main" android:exported="true" android:theme="@style/Plain">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="notes" android:host="open" android:pathPrefix="/n" />
            </intent-filter>
        </activity>
        <provider android:name=".Parts$Store" android:authorities="${applicationId}" />
        <provider android:name=".Parts$Early" android:authorities="early" android:initOrder="100" />
        <service android:name=".Parts$Sync" />
        <service android:name=".Parts$Tidy" android:permission="android.permission.BIND_JOB_SERVICE" />
        <receiver android:name=".Parts$Bell" android:exported="false">
            <intent-filter android:priority="5">
                <action android:name="ring" />
            </intent-filter>
        </receiver>
    </application>
</manifest>
