package android.telephony;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/** The device has no radio and no SIM. */
public class TelephonyManager {

    public static final int UNKNOWN_CARRIER_ID = -1;
    public static final int CALL_STATE_IDLE = 0;
    public static final int DATA_ACTIVITY_NONE = 0;
    public static final int DATA_DISCONNECTED = 0;
    public static final int NETWORK_TYPE_UNKNOWN = 0;
    public static final int PHONE_TYPE_NONE = 0;
    public static final int SIM_STATE_ABSENT = 1;

    public static final String EXTRA_STATE_IDLE = "IDLE";
    public static final String EXTRA_STATE_RINGING = "RINGING";
    public static final String EXTRA_STATE_OFFHOOK = "OFFHOOK";

    private TelephonyManager() {}

    public int getPhoneType() {
        return PHONE_TYPE_NONE;
    }

    public int getPhoneCount() {
        return 0;
    }

    public int getActiveModemCount() {
        return 0;
    }

    public int getSupportedModemCount() {
        return 0;
    }

    public int getSimState() {
        return SIM_STATE_ABSENT;
    }

    public int getSimState(int slot) {
        return SIM_STATE_ABSENT;
    }

    public int getCallState() {
        return CALL_STATE_IDLE;
    }

    public int getCallStateForSubscription() {
        return CALL_STATE_IDLE;
    }

    public int getDataState() {
        return DATA_DISCONNECTED;
    }

    public int getDataActivity() {
        return DATA_ACTIVITY_NONE;
    }

    public int getNetworkType() {
        return NETWORK_TYPE_UNKNOWN;
    }

    public int getDataNetworkType() {
        return NETWORK_TYPE_UNKNOWN;
    }

    public int getVoiceNetworkType() {
        return NETWORK_TYPE_UNKNOWN;
    }

    public int getSimCarrierId() {
        return UNKNOWN_CARRIER_ID;
    }

    public int getSimSpecificCarrierId() {
        return UNKNOWN_CARRIER_ID;
    }

    public int getCarrierIdFromSimMccMnc() {
        return UNKNOWN_CARRIER_ID;
    }

    public CharSequence getSimCarrierIdName() {
        return null;
    }

    public CharSequence getSimSpecificCarrierIdName() {
        return null;
    }

    public String getNetworkOperator() {
        return "";
    }

    public String getNetworkOperatorName() {
        return "";
    }

    public String getNetworkCountryIso() {
        return "";
    }

    public String getNetworkCountryIso(int slot) {
        return "";
    }

    public String getSimOperator() {
        return "";
    }

    public String getSimOperatorName() {
        return "";
    }

    public String getSimCountryIso() {
        return "";
    }

    public String getDeviceId() {
        return null;
    }

    public String getDeviceId(int slot) {
        return null;
    }

    public String getImei() {
        return null;
    }

    public String getImei(int slot) {
        return null;
    }

    public String getMeid() {
        return null;
    }

    public String getMeid(int slot) {
        return null;
    }

    public String getSubscriberId() {
        return null;
    }

    public String getSimSerialNumber() {
        return null;
    }

    public String getLine1Number() {
        return null;
    }

    public String getVoiceMailNumber() {
        return null;
    }

    public String getVoiceMailAlphaTag() {
        return null;
    }

    public String getGroupIdLevel1() {
        return null;
    }

    public String getDeviceSoftwareVersion() {
        return null;
    }

    public String getTypeAllocationCode() {
        return null;
    }

    public String getManufacturerCode() {
        return null;
    }

    public String getMmsUserAgent() {
        return null;
    }

    public String getMmsUAProfUrl() {
        return null;
    }

    public boolean hasIccCard() {
        return false;
    }

    public boolean hasCarrierPrivileges() {
        return false;
    }

    public boolean isNetworkRoaming() {
        return false;
    }

    public boolean isSmsCapable() {
        return false;
    }

    public boolean isVoiceCapable() {
        return false;
    }

    public boolean isDataCapable() {
        return false;
    }

    public boolean isDataEnabled() {
        return false;
    }

    public boolean isDataRoamingEnabled() {
        return false;
    }

    public boolean isWorldPhone() {
        return false;
    }

    public boolean isEmergencyNumber(String number) {
        return false;
    }

    public List<CellInfo> getAllCellInfo() {
        return new ArrayList<>();
    }

    public CellLocation getCellLocation() {
        return null;
    }

    public ServiceState getServiceState() {
        return null;
    }

    public SignalStrength getSignalStrength() {
        return null;
    }

    public TelephonyManager createForSubscriptionId(int id) {
        return this;
    }

    public void listen(PhoneStateListener listener, int events) {}

    public void registerTelephonyCallback(Executor executor, TelephonyCallback callback) {}

    public void unregisterTelephonyCallback(TelephonyCallback callback) {}
}
