package android.app;

import android.content.Context;
import android.content.LocusId;
import android.graphics.Bitmap;
import android.graphics.drawable.Icon;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.media.AudioAttributes;
import android.media.AudioManager;
import android.media.session.MediaSession;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import android.widget.RemoteViews;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** As on a device, the text of a notification, and all that its style adds, is in its extras. */
public class Notification implements Parcelable {

    public static final String CATEGORY_ALARM = "alarm";
    public static final String CATEGORY_CALL = "call";
    public static final String CATEGORY_EMAIL = "email";
    public static final String CATEGORY_ERROR = "err";
    public static final String CATEGORY_EVENT = "event";
    public static final String CATEGORY_LOCATION_SHARING = "location_sharing";
    public static final String CATEGORY_MESSAGE = "msg";
    public static final String CATEGORY_MISSED_CALL = "missed_call";
    public static final String CATEGORY_NAVIGATION = "navigation";
    public static final String CATEGORY_PROGRESS = "progress";
    public static final String CATEGORY_PROMO = "promo";
    public static final String CATEGORY_RECOMMENDATION = "recommendation";
    public static final String CATEGORY_REMINDER = "reminder";
    public static final String CATEGORY_SERVICE = "service";
    public static final String CATEGORY_SOCIAL = "social";
    public static final String CATEGORY_STATUS = "status";
    public static final String CATEGORY_STOPWATCH = "stopwatch";
    public static final String CATEGORY_SYSTEM = "sys";
    public static final String CATEGORY_TRANSPORT = "transport";
    public static final String CATEGORY_WORKOUT = "workout";
    public static final String EXTRA_ANSWER_COLOR = "android.answerColor";
    public static final String EXTRA_ANSWER_INTENT = "android.answerIntent";
    public static final String EXTRA_AUDIO_CONTENTS_URI = "android.audioContents";
    public static final String EXTRA_BACKGROUND_IMAGE_URI = "android.backgroundImageUri";
    public static final String EXTRA_BIG_TEXT = "android.bigText";
    public static final String EXTRA_CALL_IS_VIDEO = "android.callIsVideo";
    public static final String EXTRA_CALL_PERSON = "android.callPerson";
    public static final String EXTRA_CHANNEL_GROUP_ID = "android.intent.extra.CHANNEL_GROUP_ID";
    public static final String EXTRA_CHANNEL_ID = "android.intent.extra.CHANNEL_ID";
    public static final String EXTRA_CHRONOMETER_COUNT_DOWN = "android.chronometerCountDown";
    public static final String EXTRA_COLORIZED = "android.colorized";
    public static final String EXTRA_COMPACT_ACTIONS = "android.compactActions";
    public static final String EXTRA_CONVERSATION_TITLE = "android.conversationTitle";
    public static final String EXTRA_DECLINE_COLOR = "android.declineColor";
    public static final String EXTRA_DECLINE_INTENT = "android.declineIntent";
    public static final String EXTRA_HANG_UP_INTENT = "android.hangUpIntent";
    public static final String EXTRA_HISTORIC_MESSAGES = "android.messages.historic";
    public static final String EXTRA_INFO_TEXT = "android.infoText";
    public static final String EXTRA_IS_GROUP_CONVERSATION = "android.isGroupConversation";
    public static final String EXTRA_LARGE_ICON = "android.largeIcon";
    public static final String EXTRA_LARGE_ICON_BIG = "android.largeIcon.big";
    public static final String EXTRA_MEDIA_SESSION = "android.mediaSession";
    public static final String EXTRA_MESSAGES = "android.messages";
    public static final String EXTRA_MESSAGING_PERSON = "android.messagingUser";
    public static final String EXTRA_NOTIFICATION_ID = "android.intent.extra.NOTIFICATION_ID";
    public static final String EXTRA_NOTIFICATION_TAG = "android.intent.extra.NOTIFICATION_TAG";
    public static final String EXTRA_PEOPLE = "android.people";
    public static final String EXTRA_PEOPLE_LIST = "android.people.list";
    public static final String EXTRA_PICTURE = "android.picture";
    public static final String EXTRA_PICTURE_CONTENT_DESCRIPTION = "android.pictureContentDescription";
    public static final String EXTRA_PICTURE_ICON = "android.pictureIcon";
    public static final String EXTRA_PROGRESS = "android.progress";
    public static final String EXTRA_PROGRESS_INDETERMINATE = "android.progressIndeterminate";
    public static final String EXTRA_PROGRESS_MAX = "android.progressMax";
    public static final String EXTRA_REMOTE_INPUT_DRAFT = "android.remoteInputDraft";
    public static final String EXTRA_REMOTE_INPUT_HISTORY = "android.remoteInputHistory";
    public static final String EXTRA_SELF_DISPLAY_NAME = "android.selfDisplayName";
    public static final String EXTRA_SHOW_BIG_PICTURE_WHEN_COLLAPSED = "android.showBigPictureWhenCollapsed";
    public static final String EXTRA_SHOW_CHRONOMETER = "android.showChronometer";
    public static final String EXTRA_SHOW_WHEN = "android.showWhen";
    public static final String EXTRA_SMALL_ICON = "android.icon";
    public static final String EXTRA_SUB_TEXT = "android.subText";
    public static final String EXTRA_SUMMARY_TEXT = "android.summaryText";
    public static final String EXTRA_TEMPLATE = "android.template";
    public static final String EXTRA_TEXT = "android.text";
    public static final String EXTRA_TEXT_LINES = "android.textLines";
    public static final String EXTRA_TITLE = "android.title";
    public static final String EXTRA_TITLE_BIG = "android.title.big";
    public static final String EXTRA_VERIFICATION_ICON = "android.verificationIcon";
    public static final String EXTRA_VERIFICATION_TEXT = "android.verificationText";
    public static final String INTENT_CATEGORY_NOTIFICATION_PREFERENCES =
        "android.intent.category.NOTIFICATION_PREFERENCES";
    public static final int PRIORITY_MIN = -2;
    public static final int DEFAULT_ALL = -1;
    public static final int PRIORITY_LOW = -1;
    public static final int STREAM_DEFAULT = -1;
    public static final int VISIBILITY_SECRET = -1;
    public static final int BADGE_ICON_NONE = 0;
    public static final int COLOR_DEFAULT = 0;
    public static final int FOREGROUND_SERVICE_DEFAULT = 0;
    public static final int GROUP_ALERT_ALL = 0;
    public static final int PRIORITY_DEFAULT = 0;
    public static final int VISIBILITY_PRIVATE = 0;
    public static final int BADGE_ICON_SMALL = 1;
    public static final int DEFAULT_SOUND = 1;
    public static final int FLAG_SHOW_LIGHTS = 0x1;
    public static final int FOREGROUND_SERVICE_IMMEDIATE = 1;
    public static final int GROUP_ALERT_SUMMARY = 1;
    public static final int PRIORITY_HIGH = 1;
    public static final int VISIBILITY_PUBLIC = 1;
    public static final int BADGE_ICON_LARGE = 2;
    public static final int DEFAULT_VIBRATE = 2;
    public static final int FLAG_ONGOING_EVENT = 0x2;
    public static final int FOREGROUND_SERVICE_DEFERRED = 2;
    public static final int GROUP_ALERT_CHILDREN = 2;
    public static final int PRIORITY_MAX = 2;
    public static final int DEFAULT_LIGHTS = 4;
    public static final int FLAG_INSISTENT = 0x4;
    public static final int FLAG_ONLY_ALERT_ONCE = 0x8;
    public static final int FLAG_AUTO_CANCEL = 0x10;
    public static final int FLAG_NO_CLEAR = 0x20;
    public static final int FLAG_FOREGROUND_SERVICE = 0x40;
    public static final int FLAG_HIGH_PRIORITY = 0x80;
    public static final int FLAG_LOCAL_ONLY = 0x100;
    public static final int FLAG_GROUP_SUMMARY = 0x200;
    public static final int FLAG_BUBBLE = 0x1000;
    public static final AudioAttributes AUDIO_ATTRIBUTES_DEFAULT = new AudioAttributes.Builder()
        .setLegacyStreamType(AudioManager.STREAM_NOTIFICATION)
        .build();

    public long when = System.currentTimeMillis();
    public int icon;
    public int iconLevel;
    public int number;
    public int flags;
    public int defaults;
    public int priority;
    public int visibility;
    public int color;
    public String category;
    public CharSequence tickerText;
    public Bitmap largeIcon;
    public Uri sound;
    public int audioStreamType = STREAM_DEFAULT;
    public AudioAttributes audioAttributes = AUDIO_ATTRIBUTES_DEFAULT;
    public long[] vibrate;
    public int ledARGB;
    public int ledOnMS;
    public int ledOffMS;
    public PendingIntent contentIntent;
    public PendingIntent deleteIntent;
    public PendingIntent fullScreenIntent;
    public RemoteViews tickerView;
    public RemoteViews contentView;
    public RemoteViews bigContentView;
    public RemoteViews headsUpContentView;
    public Action[] actions;
    public Notification publicVersion;
    public Bundle extras = new Bundle();
    private Icon smallIcon;
    private Icon largePicture;
    private String channelId;
    private String group;
    private String sortKey;
    private String shortcutId;
    private LocusId locusId;
    private CharSequence settingsText;
    private int badgeIconType;
    private int groupAlertBehavior;
    private long timeoutAfter;
    private BubbleMetadata bubbleMetadata;
    private boolean allowsSystemActions = true;

    public Notification() {}

    public Notification(int icon, CharSequence tickerText, long when) {
        this.icon = icon;
        this.tickerText = tickerText;
        this.when = when;
    }

    public Icon getSmallIcon() {
        return smallIcon;
    }

    public Icon getLargeIcon() {
        return largePicture;
    }

    public String getChannelId() {
        return channelId;
    }

    public String getGroup() {
        return group;
    }

    public String getSortKey() {
        return sortKey;
    }

    public String getShortcutId() {
        return shortcutId;
    }

    public LocusId getLocusId() {
        return locusId;
    }

    public CharSequence getSettingsText() {
        return settingsText;
    }

    public int getBadgeIconType() {
        return badgeIconType;
    }

    public int getGroupAlertBehavior() {
        return groupAlertBehavior;
    }

    public long getTimeoutAfter() {
        return timeoutAfter;
    }

    public BubbleMetadata getBubbleMetadata() {
        return bubbleMetadata;
    }

    public boolean getAllowSystemGeneratedContextualActions() {
        return allowsSystemActions;
    }

    public void setLatestEventInfo(Context context, CharSequence title, CharSequence text, PendingIntent intent) {
        extras.putCharSequence(EXTRA_TITLE, title);
        extras.putCharSequence(EXTRA_TEXT, text);
        contentIntent = intent;
    }

    public boolean hasImage() {
        return extras.get(EXTRA_PICTURE) != null || extras.get(EXTRA_PICTURE_ICON) != null;
    }

    public List<Action> getContextualActions() {
        return actions == null ? List.of() : Arrays.stream(actions).filter(Action::isContextual).toList();
    }

    @Override
    public Notification clone() {
        Notification copy = Fields.copy(Notification.class, this, new Notification());
        copy.extras = new Bundle(extras);
        if (actions != null) copy.actions = actions.clone();
        return copy;
    }

    @Override
    public String toString() {
        return "Notification(channel=" + channelId + " flags=0x" + Integer.toHexString(flags) + ")";
    }

    public Notification(Parcel in) {
        Fields.read(Notification.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(Notification.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<Notification> CREATOR = new SimpleCreator<>(
        Notification::new,
        Notification[]::new
    );

    public static class Action implements Parcelable {

        public static final int SEMANTIC_ACTION_NONE = 0;
        public static final int SEMANTIC_ACTION_REPLY = 1;
        public static final int SEMANTIC_ACTION_MARK_AS_READ = 2;
        public static final int SEMANTIC_ACTION_MARK_AS_UNREAD = 3;
        public static final int SEMANTIC_ACTION_DELETE = 4;
        public static final int SEMANTIC_ACTION_ARCHIVE = 5;
        public static final int SEMANTIC_ACTION_MUTE = 6;
        public static final int SEMANTIC_ACTION_UNMUTE = 7;
        public static final int SEMANTIC_ACTION_THUMBS_UP = 8;
        public static final int SEMANTIC_ACTION_THUMBS_DOWN = 9;
        public static final int SEMANTIC_ACTION_CALL = 10;

        public int icon;
        public CharSequence title;
        public PendingIntent actionIntent;
        private Icon picture;
        private Bundle extras = new Bundle();
        private RemoteInput[] remoteInputs;
        private RemoteInput[] dataOnlyRemoteInputs;
        private int semanticAction;
        private boolean contextual;
        private boolean authenticationRequired;
        private boolean allowsReplies = true;

        public interface Extender {
            Builder extend(Builder builder);
        }

        public static final class Builder {

            private final Action built;
            private final List<RemoteInput> inputs = new ArrayList<>();

            public Builder(int icon, CharSequence title, PendingIntent intent) {
                built = new Action(icon, title, intent);
            }

            public Builder(Icon icon, CharSequence title, PendingIntent intent) {
                this(resourceOf(icon), title, intent);
                built.picture = icon;
            }

            public Builder(Action action) {
                built = action.clone();
                if (action.remoteInputs != null) inputs.addAll(List.of(action.remoteInputs));
            }

            public Builder setAllowGeneratedReplies(boolean allowsReplies) {
                built.allowsReplies = allowsReplies;
                return this;
            }

            public Builder setSemanticAction(int semanticAction) {
                built.semanticAction = semanticAction;
                return this;
            }

            public Builder setContextual(boolean contextual) {
                built.contextual = contextual;
                return this;
            }

            public Builder setAuthenticationRequired(boolean authenticationRequired) {
                built.authenticationRequired = authenticationRequired;
                return this;
            }

            public Builder addExtras(Bundle extras) {
                if (extras != null) built.extras.putAll(extras);
                return this;
            }

            public Builder addRemoteInput(RemoteInput input) {
                inputs.add(input);
                return this;
            }

            public Builder extend(Extender extender) {
                extender.extend(this);
                return this;
            }

            public Bundle getExtras() {
                return built.extras;
            }

            private RemoteInput[] inputs(boolean areDataOnly) {
                RemoteInput[] chosen = inputs
                    .stream()
                    .filter(input -> input.isDataOnly() == areDataOnly)
                    .toArray(RemoteInput[]::new);
                return chosen.length == 0 ? null : chosen;
            }

            public Action build() {
                Action action = built.clone();
                action.remoteInputs = inputs(false);
                action.dataOnlyRemoteInputs = inputs(true);
                return action;
            }
        }

        public Action(int icon, CharSequence title, PendingIntent intent) {
            this.icon = icon;
            this.title = title;
            actionIntent = intent;
            picture = Icon.createWithResource("", icon);
        }

        public Icon getIcon() {
            return picture;
        }

        public Bundle getExtras() {
            return extras;
        }

        public RemoteInput[] getRemoteInputs() {
            return remoteInputs;
        }

        public RemoteInput[] getDataOnlyRemoteInputs() {
            return dataOnlyRemoteInputs;
        }

        public int getSemanticAction() {
            return semanticAction;
        }

        public boolean isContextual() {
            return contextual;
        }

        public boolean isAuthenticationRequired() {
            return authenticationRequired;
        }

        public boolean getAllowGeneratedReplies() {
            return allowsReplies;
        }

        @Override
        public Action clone() {
            Action copy = Fields.copy(Action.class, this, new Action(icon, title, actionIntent));
            copy.extras = new Bundle(extras);
            return copy;
        }

        private Action(Parcel in) {
            Fields.read(Action.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(Action.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<Action> CREATOR = new SimpleCreator<>(Action::new, Action[]::new);
    }

    private static int resourceOf(Icon icon) {
        return icon != null && icon.getType() == Icon.TYPE_RESOURCE ? icon.getResId() : 0;
    }

    public interface Extender {
        Builder extend(Builder builder);
    }

    public static class Builder {

        private final Context context;
        private Notification built = new Notification();
        private final List<Action> actions = new ArrayList<>();
        private final ArrayList<Person> people = new ArrayList<>();
        private Style style;

        public Builder(Context context) {
            this(context, null);
        }

        public Builder(Context context, String channelId) {
            this.context = context;
            built.channelId = channelId;
        }

        public static Builder recoverBuilder(Context context, Notification notification) {
            Builder builder = new Builder(context);
            builder.built = notification.clone();
            return notification.actions == null ? builder : builder.setActions(notification.actions);
        }

        private Builder putExtra(String key, Object value) {
            built.extras.putObject(key, value);
            return this;
        }

        public Builder setContentTitle(CharSequence title) {
            return putExtra(EXTRA_TITLE, title);
        }

        public Builder setContentText(CharSequence text) {
            return putExtra(EXTRA_TEXT, text);
        }

        public Builder setSubText(CharSequence text) {
            return putExtra(EXTRA_SUB_TEXT, text);
        }

        public Builder setContentInfo(CharSequence text) {
            return putExtra(EXTRA_INFO_TEXT, text);
        }

        public Builder setShowWhen(boolean shows) {
            return putExtra(EXTRA_SHOW_WHEN, shows);
        }

        public Builder setUsesChronometer(boolean shows) {
            return putExtra(EXTRA_SHOW_CHRONOMETER, shows);
        }

        public Builder setChronometerCountDown(boolean countsDown) {
            return putExtra(EXTRA_CHRONOMETER_COUNT_DOWN, countsDown);
        }

        public Builder setColorized(boolean isColorized) {
            return putExtra(EXTRA_COLORIZED, isColorized);
        }

        public Builder setRemoteInputHistory(CharSequence[] texts) {
            return putExtra(EXTRA_REMOTE_INPUT_HISTORY, texts);
        }

        public Builder setProgress(int max, int progress, boolean isIndeterminate) {
            putExtra(EXTRA_PROGRESS_MAX, max);
            putExtra(EXTRA_PROGRESS, progress);
            putExtra(EXTRA_PROGRESS_INDETERMINATE, isIndeterminate);
            return this;
        }

        public Builder setWhen(long when) {
            built.when = when;
            return this;
        }

        public Builder setNumber(int number) {
            built.number = number;
            return this;
        }

        public Builder setDefaults(int defaults) {
            built.defaults = defaults;
            return this;
        }

        public Builder setPriority(int priority) {
            built.priority = priority;
            return this;
        }

        public Builder setVisibility(int visibility) {
            built.visibility = visibility;
            return this;
        }

        public Builder setColor(int color) {
            built.color = color;
            return this;
        }

        public Builder setCategory(String category) {
            built.category = category;
            return this;
        }

        public Builder setTicker(CharSequence tickerText) {
            built.tickerText = tickerText;
            return this;
        }

        public Builder setVibrate(long[] vibrate) {
            built.vibrate = vibrate;
            return this;
        }

        public Builder setContentIntent(PendingIntent contentIntent) {
            built.contentIntent = contentIntent;
            return this;
        }

        public Builder setDeleteIntent(PendingIntent deleteIntent) {
            built.deleteIntent = deleteIntent;
            return this;
        }

        public Builder setContent(RemoteViews contentView) {
            built.contentView = contentView;
            return this;
        }

        public Builder setCustomContentView(RemoteViews contentView) {
            built.contentView = contentView;
            return this;
        }

        public Builder setCustomBigContentView(RemoteViews bigContentView) {
            built.bigContentView = bigContentView;
            return this;
        }

        public Builder setCustomHeadsUpContentView(RemoteViews headsUpContentView) {
            built.headsUpContentView = headsUpContentView;
            return this;
        }

        public Builder setPublicVersion(Notification publicVersion) {
            built.publicVersion = publicVersion;
            return this;
        }

        public Builder setChannelId(String channelId) {
            built.channelId = channelId;
            return this;
        }

        public Builder setGroup(String group) {
            built.group = group;
            return this;
        }

        public Builder setSortKey(String sortKey) {
            built.sortKey = sortKey;
            return this;
        }

        public Builder setShortcutId(String shortcutId) {
            built.shortcutId = shortcutId;
            return this;
        }

        public Builder setLocusId(LocusId locusId) {
            built.locusId = locusId;
            return this;
        }

        public Builder setSettingsText(CharSequence settingsText) {
            built.settingsText = settingsText;
            return this;
        }

        public Builder setBadgeIconType(int badgeIconType) {
            built.badgeIconType = badgeIconType;
            return this;
        }

        public Builder setGroupAlertBehavior(int groupAlertBehavior) {
            built.groupAlertBehavior = groupAlertBehavior;
            return this;
        }

        public Builder setTimeoutAfter(long timeoutAfter) {
            built.timeoutAfter = timeoutAfter;
            return this;
        }

        public Builder setBubbleMetadata(BubbleMetadata bubbleMetadata) {
            built.bubbleMetadata = bubbleMetadata;
            return this;
        }

        public Builder setAllowSystemGeneratedContextualActions(boolean allowsSystemActions) {
            built.allowsSystemActions = allowsSystemActions;
            return this;
        }

        public Builder setTicker(CharSequence text, RemoteViews views) {
            return setTicker(text);
        }

        public Builder setSmallIcon(int id) {
            return setSmallIcon(id == 0 ? null : Icon.createWithResource(context, id));
        }

        public Builder setSmallIcon(int id, int level) {
            setSmallIcon(id);
            built.iconLevel = level;
            return this;
        }

        public Builder setSmallIcon(Icon icon) {
            built.smallIcon = icon;
            built.icon = resourceOf(icon);
            return this;
        }

        public Builder setLargeIcon(Bitmap bitmap) {
            return setLargeIcon(bitmap == null ? null : Icon.createWithBitmap(bitmap));
        }

        public Builder setLargeIcon(Icon icon) {
            built.largePicture = icon;
            putExtra(EXTRA_LARGE_ICON, icon);
            return this;
        }

        public Builder setSound(Uri sound) {
            return setSound(sound, AUDIO_ATTRIBUTES_DEFAULT);
        }

        public Builder setSound(Uri sound, int stream) {
            built.sound = sound;
            built.audioStreamType = stream;
            return this;
        }

        public Builder setSound(Uri sound, AudioAttributes attributes) {
            built.sound = sound;
            built.audioAttributes = attributes;
            return this;
        }

        public Builder setLights(int color, int onMillis, int offMillis) {
            built.ledARGB = color;
            built.ledOnMS = onMillis;
            built.ledOffMS = offMillis;
            setFlag(FLAG_SHOW_LIGHTS, onMillis != 0 || offMillis != 0);
            return this;
        }

        public Builder setFullScreenIntent(PendingIntent intent, boolean isUrgent) {
            built.fullScreenIntent = intent;
            setFlag(FLAG_HIGH_PRIORITY, isUrgent);
            return this;
        }

        public Builder setFlag(int flag, boolean isSet) {
            built.flags = isSet ? built.flags | flag : built.flags & ~flag;
            return this;
        }

        public Builder setOngoing(boolean isSet) {
            return setFlag(FLAG_ONGOING_EVENT, isSet);
        }

        public Builder setOnlyAlertOnce(boolean isSet) {
            return setFlag(FLAG_ONLY_ALERT_ONCE, isSet);
        }

        public Builder setAutoCancel(boolean isSet) {
            return setFlag(FLAG_AUTO_CANCEL, isSet);
        }

        public Builder setLocalOnly(boolean isSet) {
            return setFlag(FLAG_LOCAL_ONLY, isSet);
        }

        public Builder setGroupSummary(boolean isSet) {
            return setFlag(FLAG_GROUP_SUMMARY, isSet);
        }

        /** A service's notification is always posted at once. */
        public Builder setForegroundServiceBehavior(int behavior) {
            return this;
        }

        public Builder addAction(int icon, CharSequence title, PendingIntent intent) {
            return addAction(new Action(icon, title, intent));
        }

        public Builder addAction(Action action) {
            if (action != null) actions.add(action);
            return this;
        }

        public Builder setActions(Action... all) {
            actions.clear();
            for (Action action : all) addAction(action);
            return this;
        }

        public Builder addPerson(String uri) {
            return addPerson(new Person.Builder().setUri(uri).build());
        }

        public Builder addPerson(Person person) {
            people.add(person);
            return this;
        }

        public Builder addExtras(Bundle extras) {
            if (extras != null) built.extras.putAll(extras);
            return this;
        }

        public Builder setExtras(Bundle extras) {
            return addExtras(extras);
        }

        public Bundle getExtras() {
            return built.extras;
        }

        public Builder extend(Extender extender) {
            extender.extend(this);
            return this;
        }

        public Builder setStyle(Style chosen) {
            style = chosen;
            if (chosen != null) chosen.mBuilder = this;
            return this;
        }

        public Style getStyle() {
            return style;
        }

        public Notification getNotification() {
            return build();
        }

        public Notification build() {
            Notification notification = built.clone();
            notification.actions = actions.isEmpty() ? null : actions.toArray(new Action[0]);
            if (!people.isEmpty()) notification.extras.putParcelableArrayList(
                EXTRA_PEOPLE_LIST,
                new ArrayList<>(people)
            );
            if ((notification.defaults & DEFAULT_LIGHTS) != 0) notification.flags |= FLAG_SHOW_LIGHTS;
            if (style != null) {
                notification.extras.putString(EXTRA_TEMPLATE, style.getClass().getName());
                style.addTo(notification.extras);
            }
            boolean expectsView = context.getApplicationInfo().targetSdkVersion < Build.VERSION_CODES.N;
            if (expectsView && notification.contentView == null) notification.contentView = new RemoteViews(
                "android",
                0
            );
            return notification;
        }
    }

    public abstract static class Style {

        protected Builder mBuilder;
        final Bundle parts = new Bundle();

        public Style() {}

        public void setBuilder(Builder builder) {
            mBuilder = builder;
            if (builder != null) builder.setStyle(this);
        }

        protected void checkBuilder() {
            if (mBuilder == null) throw new IllegalArgumentException("Style requires a valid Builder object");
        }

        protected void internalSetBigContentTitle(CharSequence title) {
            parts.putCharSequence(EXTRA_TITLE_BIG, title);
        }

        protected void internalSetSummaryText(CharSequence text) {
            parts.putCharSequence(EXTRA_SUMMARY_TEXT, text);
        }

        public Notification build() {
            checkBuilder();
            return mBuilder.build();
        }

        void addTo(Bundle extras) {
            extras.putAll(parts);
        }
    }

    public static class BigTextStyle extends Style {

        public BigTextStyle() {}

        public BigTextStyle(Builder builder) {
            setBuilder(builder);
        }

        public BigTextStyle setBigContentTitle(CharSequence title) {
            internalSetBigContentTitle(title);
            return this;
        }

        public BigTextStyle setSummaryText(CharSequence text) {
            internalSetSummaryText(text);
            return this;
        }

        public BigTextStyle bigText(CharSequence text) {
            parts.putCharSequence(EXTRA_BIG_TEXT, text);
            return this;
        }
    }

    public static class BigPictureStyle extends Style {

        public BigPictureStyle() {}

        public BigPictureStyle(Builder builder) {
            setBuilder(builder);
        }

        public BigPictureStyle setBigContentTitle(CharSequence title) {
            internalSetBigContentTitle(title);
            return this;
        }

        public BigPictureStyle setSummaryText(CharSequence text) {
            internalSetSummaryText(text);
            return this;
        }

        public BigPictureStyle setContentDescription(CharSequence text) {
            parts.putCharSequence(EXTRA_PICTURE_CONTENT_DESCRIPTION, text);
            return this;
        }

        public BigPictureStyle bigPicture(Bitmap picture) {
            parts.putParcelable(EXTRA_PICTURE, picture);
            return this;
        }

        public BigPictureStyle bigPicture(Icon picture) {
            parts.putParcelable(EXTRA_PICTURE_ICON, picture);
            return this;
        }

        public BigPictureStyle bigLargeIcon(Bitmap bitmap) {
            return bigLargeIcon(bitmap == null ? null : Icon.createWithBitmap(bitmap));
        }

        public BigPictureStyle bigLargeIcon(Icon icon) {
            parts.putParcelable(EXTRA_LARGE_ICON_BIG, icon);
            return this;
        }

        public BigPictureStyle showBigPictureWhenCollapsed(boolean shows) {
            parts.putBoolean(EXTRA_SHOW_BIG_PICTURE_WHEN_COLLAPSED, shows);
            return this;
        }
    }

    public static class InboxStyle extends Style {

        private final List<CharSequence> lines = new ArrayList<>();

        public InboxStyle() {}

        public InboxStyle(Builder builder) {
            setBuilder(builder);
        }

        public InboxStyle setBigContentTitle(CharSequence title) {
            internalSetBigContentTitle(title);
            return this;
        }

        public InboxStyle setSummaryText(CharSequence text) {
            internalSetSummaryText(text);
            return this;
        }

        public InboxStyle addLine(CharSequence line) {
            lines.add(line);
            return this;
        }

        @Override
        void addTo(Bundle extras) {
            super.addTo(extras);
            extras.putCharSequenceArray(EXTRA_TEXT_LINES, lines.toArray(new CharSequence[0]));
        }
    }

    public static class MediaStyle extends Style {

        public MediaStyle() {}

        public MediaStyle(Builder builder) {
            setBuilder(builder);
        }

        public MediaStyle setMediaSession(MediaSession.Token token) {
            parts.putParcelable(EXTRA_MEDIA_SESSION, token);
            return this;
        }

        public MediaStyle setShowActionsInCompactView(int... indexes) {
            parts.putIntArray(EXTRA_COMPACT_ACTIONS, indexes);
            return this;
        }
    }

    public static class DecoratedCustomViewStyle extends Style {

        public DecoratedCustomViewStyle() {}
    }

    public static class DecoratedMediaCustomViewStyle extends MediaStyle {

        public DecoratedMediaCustomViewStyle() {}
    }

    public static class MessagingStyle extends Style {

        public static final int MAXIMUM_RETAINED_MESSAGES = 25;

        private final List<Message> messages = new ArrayList<>();
        private final List<Message> history = new ArrayList<>();
        private final Person user;

        /** A message travels as a bundle, whose keys AndroidX reads too. */
        public static final class Message {

            private final Bundle parts;

            public Message(CharSequence text, long time, CharSequence sender) {
                this(text, time, sender == null ? null : new Person.Builder().setName(sender).build());
            }

            public Message(CharSequence text, long time, Person sender) {
                this(new Bundle());
                parts.putCharSequence("text", text);
                parts.putLong("time", time);
                parts.putParcelable("sender_person", sender);
                parts.putCharSequence("sender", sender == null ? null : sender.getName());
                parts.putBundle("extras", new Bundle());
            }

            private Message(Bundle parts) {
                this.parts = parts;
            }

            public static List<Message> getMessagesFromBundleArray(Parcelable[] bundles) {
                List<Message> messages = new ArrayList<>();
                for (int i = 0; bundles != null && i < bundles.length; i++) {
                    if (bundles[i] instanceof Bundle bundle) messages.add(new Message(bundle));
                }
                return messages;
            }

            public Message setData(String type, Uri uri) {
                parts.putString("type", type);
                parts.putParcelable("uri", uri);
                return this;
            }

            public CharSequence getText() {
                return parts.getCharSequence("text");
            }

            public long getTimestamp() {
                return parts.getLong("time");
            }

            public CharSequence getSender() {
                return parts.getCharSequence("sender");
            }

            public Person getSenderPerson() {
                return parts.getParcelable("sender_person");
            }

            public Bundle getExtras() {
                return parts.getBundle("extras");
            }

            public String getDataMimeType() {
                return parts.getString("type");
            }

            public Uri getDataUri() {
                return parts.getParcelable("uri");
            }
        }

        public MessagingStyle(CharSequence userName) {
            this(new Person.Builder().setName(userName).build());
        }

        public MessagingStyle(Person user) {
            this.user = user;
        }

        public Person getUser() {
            return user;
        }

        public CharSequence getUserDisplayName() {
            return user.getName();
        }

        public List<Message> getMessages() {
            return messages;
        }

        public List<Message> getHistoricMessages() {
            return history;
        }

        public CharSequence getConversationTitle() {
            return parts.getCharSequence(EXTRA_CONVERSATION_TITLE);
        }

        public boolean isGroupConversation() {
            return parts.getBoolean(EXTRA_IS_GROUP_CONVERSATION);
        }

        public MessagingStyle setConversationTitle(CharSequence title) {
            parts.putCharSequence(EXTRA_CONVERSATION_TITLE, title);
            return this;
        }

        public MessagingStyle setGroupConversation(boolean isGroup) {
            parts.putBoolean(EXTRA_IS_GROUP_CONVERSATION, isGroup);
            return this;
        }

        public MessagingStyle addMessage(CharSequence text, long time, CharSequence sender) {
            return addMessage(new Message(text, time, sender));
        }

        public MessagingStyle addMessage(CharSequence text, long time, Person sender) {
            return addMessage(new Message(text, time, sender));
        }

        public MessagingStyle addMessage(Message message) {
            retain(messages, message);
            return this;
        }

        public MessagingStyle addHistoricMessage(Message message) {
            retain(history, message);
            return this;
        }

        private static void retain(List<Message> list, Message message) {
            list.add(message);
            if (list.size() > MAXIMUM_RETAINED_MESSAGES) list.remove(0);
        }

        private static Bundle[] bundlesOf(List<Message> list) {
            return list
                .stream()
                .map(message -> message.parts)
                .toArray(Bundle[]::new);
        }

        @Override
        void addTo(Bundle extras) {
            super.addTo(extras);
            extras.putParcelable(EXTRA_MESSAGING_PERSON, user);
            extras.putCharSequence(EXTRA_SELF_DISPLAY_NAME, user.getName());
            extras.putParcelableArray(EXTRA_MESSAGES, bundlesOf(messages));
            extras.putParcelableArray(EXTRA_HISTORIC_MESSAGES, bundlesOf(history));
            if (messages.isEmpty()) return;
            Message last = messages.get(messages.size() - 1);
            extras.putCharSequence(
                EXTRA_TITLE,
                getConversationTitle() != null ? getConversationTitle() : last.getSender()
            );
            extras.putCharSequence(EXTRA_TEXT, last.getText());
        }
    }

    public static class CallStyle extends Style {

        private CallStyle(Person person) {
            parts.putParcelable(EXTRA_CALL_PERSON, person);
            parts.putCharSequence(EXTRA_TITLE, person.getName());
        }

        private CallStyle putPart(String key, Object value) {
            parts.putObject(key, value);
            return this;
        }

        public static CallStyle forIncomingCall(Person person, PendingIntent decline, PendingIntent answer) {
            return new CallStyle(person).putPart(EXTRA_DECLINE_INTENT, decline).putPart(EXTRA_ANSWER_INTENT, answer);
        }

        public static CallStyle forOngoingCall(Person person, PendingIntent hangUp) {
            return new CallStyle(person).putPart(EXTRA_HANG_UP_INTENT, hangUp);
        }

        public static CallStyle forScreeningCall(Person person, PendingIntent hangUp, PendingIntent answer) {
            return forOngoingCall(person, hangUp).putPart(EXTRA_ANSWER_INTENT, answer);
        }

        public CallStyle setIsVideo(boolean isVideo) {
            return putPart(EXTRA_CALL_IS_VIDEO, isVideo);
        }

        public CallStyle setVerificationIcon(Icon icon) {
            return putPart(EXTRA_VERIFICATION_ICON, icon);
        }

        public CallStyle setVerificationText(CharSequence text) {
            return putPart(EXTRA_VERIFICATION_TEXT, text);
        }

        public CallStyle setAnswerButtonColorHint(int color) {
            return putPart(EXTRA_ANSWER_COLOR, color);
        }

        public CallStyle setDeclineButtonColorHint(int color) {
            return putPart(EXTRA_DECLINE_COLOR, color);
        }
    }

    public static final class BubbleMetadata implements Parcelable {

        private PendingIntent intent;
        private PendingIntent deleteIntent;
        private Icon icon;
        private String shortcutId;
        private int desiredHeight;
        private int desiredHeightResId;
        private boolean expandsItself;
        private boolean notificationSuppressed;
        private boolean bubbleSuppressable;

        public static final class Builder {

            private final BubbleMetadata built = new BubbleMetadata();

            public Builder() {}

            public Builder(String shortcutId) {
                built.shortcutId = shortcutId;
            }

            public Builder(PendingIntent intent, Icon icon) {
                built.intent = intent;
                built.icon = icon;
            }

            public Builder setIntent(PendingIntent intent) {
                built.intent = intent;
                return this;
            }

            public Builder setDeleteIntent(PendingIntent deleteIntent) {
                built.deleteIntent = deleteIntent;
                return this;
            }

            public Builder setIcon(Icon icon) {
                built.icon = icon;
                return this;
            }

            public Builder setDesiredHeight(int desiredHeight) {
                built.desiredHeight = desiredHeight;
                return this;
            }

            public Builder setDesiredHeightResId(int desiredHeightResId) {
                built.desiredHeightResId = desiredHeightResId;
                return this;
            }

            public Builder setAutoExpandBubble(boolean expandsItself) {
                built.expandsItself = expandsItself;
                return this;
            }

            public Builder setSuppressNotification(boolean notificationSuppressed) {
                built.notificationSuppressed = notificationSuppressed;
                return this;
            }

            public Builder setSuppressableBubble(boolean bubbleSuppressable) {
                built.bubbleSuppressable = bubbleSuppressable;
                return this;
            }

            public BubbleMetadata build() {
                return Fields.copy(BubbleMetadata.class, built, new BubbleMetadata());
            }
        }

        private BubbleMetadata() {}

        public PendingIntent getIntent() {
            return intent;
        }

        public PendingIntent getDeleteIntent() {
            return deleteIntent;
        }

        public Icon getIcon() {
            return icon;
        }

        public String getShortcutId() {
            return shortcutId;
        }

        public int getDesiredHeight() {
            return desiredHeight;
        }

        public int getDesiredHeightResId() {
            return desiredHeightResId;
        }

        public boolean getAutoExpandBubble() {
            return expandsItself;
        }

        public boolean isNotificationSuppressed() {
            return notificationSuppressed;
        }

        public boolean isBubbleSuppressable() {
            return bubbleSuppressable;
        }

        public boolean isBubbleSuppressed() {
            return false;
        }

        private BubbleMetadata(Parcel in) {
            Fields.read(BubbleMetadata.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(BubbleMetadata.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<BubbleMetadata> CREATOR = new SimpleCreator<>(
            BubbleMetadata::new,
            BubbleMetadata[]::new
        );
    }
}
