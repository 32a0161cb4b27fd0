package android.app;

import android.content.ClipData;
import android.content.Intent;
import android.internal.SimpleCreator;
import android.internal.app.Fields;
import android.os.Bundle;
import android.os.Parcel;
import android.os.Parcelable;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

public final class RemoteInput implements Parcelable {

    public static final String EXTRA_RESULTS_DATA = "android.remoteinput.resultsData";
    public static final String RESULTS_CLIP_LABEL = "android.remoteinput.results";
    public static final int EDIT_CHOICES_BEFORE_SENDING_AUTO = 0;
    public static final int SOURCE_FREE_FORM_INPUT = 0;
    public static final int EDIT_CHOICES_BEFORE_SENDING_DISABLED = 1;
    public static final int SOURCE_CHOICE = 1;
    public static final int EDIT_CHOICES_BEFORE_SENDING_ENABLED = 2;

    private static final String SOURCE = "android.remoteinput.resultsSource";

    private String resultKey;
    private CharSequence label;
    private CharSequence[] choices;
    private boolean allowsFreeForm = true;
    private int editChoicesBeforeSending;
    private Bundle extras = new Bundle();
    private Set<String> allowedDataTypes = new HashSet<>();

    public static final class Builder {

        private final RemoteInput built = new RemoteInput();

        public Builder(String resultKey) {
            if (resultKey == null) throw new IllegalArgumentException("Result key can't be null");
            built.resultKey = resultKey;
        }

        public Builder setLabel(CharSequence label) {
            built.label = label;
            return this;
        }

        public Builder setChoices(CharSequence[] choices) {
            built.choices = choices;
            return this;
        }

        public Builder setAllowFreeFormInput(boolean allowsFreeForm) {
            built.allowsFreeForm = allowsFreeForm;
            return this;
        }

        public Builder setEditChoicesBeforeSending(int editChoicesBeforeSending) {
            built.editChoicesBeforeSending = editChoicesBeforeSending;
            return this;
        }

        public Builder setAllowDataType(String type, boolean allows) {
            if (allows) built.allowedDataTypes.add(type);
            else built.allowedDataTypes.remove(type);
            return this;
        }

        public Builder addExtras(Bundle extras) {
            if (extras != null) built.extras.putAll(extras);
            return this;
        }

        public Bundle getExtras() {
            return built.extras;
        }

        public RemoteInput build() {
            return Fields.copy(RemoteInput.class, built, new RemoteInput());
        }
    }

    private RemoteInput() {}

    public String getResultKey() {
        return resultKey;
    }

    public CharSequence getLabel() {
        return label;
    }

    public CharSequence[] getChoices() {
        return choices;
    }

    public boolean getAllowFreeFormInput() {
        return allowsFreeForm;
    }

    public int getEditChoicesBeforeSending() {
        return editChoicesBeforeSending;
    }

    public Bundle getExtras() {
        return extras;
    }

    public Set<String> getAllowedDataTypes() {
        return allowedDataTypes;
    }

    public boolean isDataOnly() {
        return !allowsFreeForm && (choices == null || choices.length == 0) && !allowedDataTypes.isEmpty();
    }

    /** Results travel in an intent in the clip data. This returns that, or null. */
    private static Intent carrierOf(Intent intent) {
        ClipData clip = intent.getClipData();
        boolean hasResults =
            clip != null && RESULTS_CLIP_LABEL.equals(String.valueOf(clip.getDescription().getLabel()));
        return hasResults ? clip.getItemAt(0).getIntent() : null;
    }

    private static Intent makeCarrier(Intent intent) {
        if (carrierOf(intent) == null) intent.setClipData(ClipData.newIntent(RESULTS_CLIP_LABEL, new Intent()));
        return carrierOf(intent);
    }

    public static Bundle getResultsFromIntent(Intent intent) {
        Intent carrier = carrierOf(intent);
        return carrier == null ? null : carrier.getBundleExtra(EXTRA_RESULTS_DATA);
    }

    public static void addResultsToIntent(RemoteInput[] inputs, Intent intent, Bundle results) {
        Bundle all = Objects.requireNonNullElse(getResultsFromIntent(intent), new Bundle());
        for (RemoteInput input : inputs) {
            if (results.get(input.resultKey) instanceof CharSequence text) all.putCharSequence(input.resultKey, text);
        }
        makeCarrier(intent).putExtra(EXTRA_RESULTS_DATA, all);
    }

    public static void setResultsSource(Intent intent, int source) {
        makeCarrier(intent).putExtra(SOURCE, source);
    }

    public static int getResultsSource(Intent intent) {
        Intent carrier = carrierOf(intent);
        return carrier == null ? SOURCE_FREE_FORM_INPUT : carrier.getIntExtra(SOURCE, SOURCE_FREE_FORM_INPUT);
    }

    private RemoteInput(Parcel in) {
        Fields.read(RemoteInput.class, this, in);
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        Fields.write(RemoteInput.class, this, out);
    }

    @Override
    public int describeContents() {
        return 0;
    }

    public static final Parcelable.Creator<RemoteInput> CREATOR = new SimpleCreator<>(
        RemoteInput::new,
        RemoteInput[]::new
    );
}
