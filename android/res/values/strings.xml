<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="ok">OK</string>
    <string name="cancel">Cancel</string>
    <!-- Despite their names, apps expect these to be the usual pair of buttons. -->
    <string name="yes">@string/ok</string>
    <string name="no">@string/cancel</string>
    <string name="dialog_alert_title">Attention</string>

    <string name="cut">Cut</string>
    <string name="copy">Copy</string>
    <string name="copyUrl">Copy link</string>
    <string name="paste">Paste</string>
    <string name="paste_as_plain_text">Paste without formatting</string>
    <string name="selectAll">Select all</string>
    <string name="selectTextMode">Select text</string>
    <string name="autofill">Autofill</string>
    <string name="search_go">Search</string>

    <string name="untitled">(No title)</string>
    <string name="unknownName">Unknown</string>
    <string name="emptyPhoneNumber">(No number)</string>
    <string name="defaultVoiceMailAlphaTag">Voicemail</string>
    <string name="defaultMsisdnAlphaTag">My number</string>
    <string name="fingerprint_icon_content_description">Fingerprint</string>
    <string name="status_bar_notification_info_overflow">999+</string>

    <string name="httpErrorBadUrl">The address of the page is not valid.</string>
    <string name="httpErrorUnsupportedScheme">An address of this kind cannot be opened.</string>
    <string name="VideoView_error_title">No video</string>
    <string name="VideoView_error_button">@string/ok</string>
    <string name="VideoView_error_text_unknown">The video cannot be played.</string>
    <string name="VideoView_error_text_invalid_progressive_playback">The video cannot be streamed.</string>
</resources>
