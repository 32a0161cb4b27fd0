package android.telephony;

import java.util.concurrent.Executor;

/** Nothing ever calls it. */
public class PhoneStateListener {

    public PhoneStateListener() {}

    public PhoneStateListener(Executor executor) {}

    public void onCallStateChanged(int state, String number) {}

    public void onServiceStateChanged(ServiceState state) {}

    public void onSignalStrengthsChanged(SignalStrength strength) {}

    public void onDataConnectionStateChanged(int state) {}

    public void onDataConnectionStateChanged(int state, int networkType) {}
}
