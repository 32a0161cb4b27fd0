package android.os;

import android.os.strictmode.Violation;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executor;

/** Keeps the policies that an app sets, but watches for nothing. Android promises no more than a best effort. */
public final class StrictMode {

    public interface OnThreadViolationListener {
        void onThreadViolation(Violation violation);
    }

    public interface OnVmViolationListener {
        void onVmViolation(Violation violation);
    }

    private static final ThreadLocal<ThreadPolicy> threadPolicy = ThreadLocal.withInitial(() -> ThreadPolicy.LAX);
    private static volatile VmPolicy vmPolicy = VmPolicy.LAX;

    private StrictMode() {}

    public static ThreadPolicy getThreadPolicy() {
        return threadPolicy.get();
    }

    public static void setThreadPolicy(ThreadPolicy policy) {
        threadPolicy.set(Objects.requireNonNull(policy));
    }

    public static VmPolicy getVmPolicy() {
        return vmPolicy;
    }

    public static void setVmPolicy(VmPolicy policy) {
        vmPolicy = Objects.requireNonNull(policy);
    }

    public static ThreadPolicy allowThreadDiskReads() {
        ThreadPolicy old = getThreadPolicy();
        setThreadPolicy(new ThreadPolicy.Builder(old).permitDiskReads().build());
        return old;
    }

    public static ThreadPolicy allowThreadDiskWrites() {
        ThreadPolicy old = getThreadPolicy();
        setThreadPolicy(new ThreadPolicy.Builder(old).permitDiskReads().permitDiskWrites().build());
        return old;
    }

    public static void enableDefaults() {
        setThreadPolicy(new ThreadPolicy.Builder().detectAll().penaltyLog().build());
        setVmPolicy(new VmPolicy.Builder().detectAll().penaltyLog().build());
    }

    public static void noteSlowCall(String name) {}

    public static final class ThreadPolicy {

        public static final ThreadPolicy LAX = new ThreadPolicy(Set.of());

        private final Set<String> rules;

        private ThreadPolicy(Set<String> rules) {
            this.rules = rules;
        }

        @Override
        public String toString() {
            return "[StrictMode.ThreadPolicy; " + rules + "]";
        }

        public static final class Builder {

            private final Set<String> rules = new TreeSet<>();

            public Builder() {}

            public Builder(ThreadPolicy base) {
                rules.addAll(base.rules);
            }

            public ThreadPolicy build() {
                return new ThreadPolicy(new TreeSet<>(rules));
            }

            private Builder with(String rule) {
                rules.add(rule);
                return this;
            }

            private Builder without(String rule) {
                rules.remove(rule);
                return this;
            }

            public Builder detectAll() {
                return with("All");
            }

            public Builder detectCustomSlowCalls() {
                return with("CustomSlowCalls");
            }

            public Builder detectDiskReads() {
                return with("DiskReads");
            }

            public Builder detectDiskWrites() {
                return with("DiskWrites");
            }

            public Builder detectExplicitGc() {
                return with("ExplicitGc");
            }

            public Builder detectNetwork() {
                return with("Network");
            }

            public Builder detectResourceMismatches() {
                return with("ResourceMismatches");
            }

            public Builder detectUnbufferedIo() {
                return with("UnbufferedIo");
            }

            public Builder penaltyDeath() {
                return with("penaltyDeath");
            }

            public Builder penaltyDeathOnNetwork() {
                return with("penaltyDeathOnNetwork");
            }

            public Builder penaltyDialog() {
                return with("penaltyDialog");
            }

            public Builder penaltyDropBox() {
                return with("penaltyDropBox");
            }

            public Builder penaltyFlashScreen() {
                return with("penaltyFlashScreen");
            }

            public Builder penaltyLog() {
                return with("penaltyLog");
            }

            public Builder permitAll() {
                rules.removeIf(rule -> !rule.startsWith("penalty"));
                return this;
            }

            public Builder permitCustomSlowCalls() {
                return without("CustomSlowCalls");
            }

            public Builder permitDiskReads() {
                return without("DiskReads");
            }

            public Builder permitDiskWrites() {
                return without("DiskWrites");
            }

            public Builder permitExplicitGc() {
                return without("ExplicitGc");
            }

            public Builder permitNetwork() {
                return without("Network");
            }

            public Builder permitResourceMismatches() {
                return without("ResourceMismatches");
            }

            public Builder permitUnbufferedIo() {
                return without("UnbufferedIo");
            }

            public Builder penaltyListener(Executor executor, OnThreadViolationListener listener) {
                return with("penaltyListener");
            }
        }
    }

    public static final class VmPolicy {

        public static final VmPolicy LAX = new VmPolicy(Set.of());

        private final Set<String> rules;

        private VmPolicy(Set<String> rules) {
            this.rules = rules;
        }

        @Override
        public String toString() {
            return "[StrictMode.VmPolicy; " + rules + "]";
        }

        public static final class Builder {

            private final Set<String> rules = new TreeSet<>();

            public Builder() {}

            public Builder(VmPolicy base) {
                rules.addAll(base.rules);
            }

            public VmPolicy build() {
                return new VmPolicy(new TreeSet<>(rules));
            }

            private Builder with(String rule) {
                rules.add(rule);
                return this;
            }

            private Builder without(String rule) {
                rules.remove(rule);
                return this;
            }

            public Builder detectActivityLeaks() {
                return with("ActivityLeaks");
            }

            public Builder detectAll() {
                return with("All");
            }

            public Builder detectCleartextNetwork() {
                return with("CleartextNetwork");
            }

            public Builder detectContentUriWithoutPermission() {
                return with("ContentUriWithoutPermission");
            }

            public Builder detectCredentialProtectedWhileLocked() {
                return with("CredentialProtectedWhileLocked");
            }

            public Builder detectFileUriExposure() {
                return with("FileUriExposure");
            }

            public Builder detectImplicitDirectBoot() {
                return with("ImplicitDirectBoot");
            }

            public Builder detectIncorrectContextUse() {
                return with("IncorrectContextUse");
            }

            public Builder detectLeakedClosableObjects() {
                return with("LeakedClosableObjects");
            }

            public Builder detectLeakedRegistrationObjects() {
                return with("LeakedRegistrationObjects");
            }

            public Builder detectLeakedSqlLiteObjects() {
                return with("LeakedSqlLiteObjects");
            }

            public Builder detectNonSdkApiUsage() {
                return with("NonSdkApiUsage");
            }

            public Builder detectUnsafeIntentLaunch() {
                return with("UnsafeIntentLaunch");
            }

            public Builder detectUntaggedSockets() {
                return with("UntaggedSockets");
            }

            public Builder penaltyDeath() {
                return with("penaltyDeath");
            }

            public Builder penaltyDeathOnCleartextNetwork() {
                return with("penaltyDeathOnCleartextNetwork");
            }

            public Builder penaltyDeathOnFileUriExposure() {
                return with("penaltyDeathOnFileUriExposure");
            }

            public Builder penaltyDropBox() {
                return with("penaltyDropBox");
            }

            public Builder penaltyLog() {
                return with("penaltyLog");
            }

            public Builder permitNonSdkApiUsage() {
                return without("NonSdkApiUsage");
            }

            public Builder permitUnsafeIntentLaunch() {
                return without("UnsafeIntentLaunch");
            }

            public Builder penaltyListener(Executor executor, OnVmViolationListener listener) {
                return with("penaltyListener");
            }

            @SuppressWarnings("rawtypes")
            public Builder setClassInstanceLimit(Class type, int limit) {
                return with("InstanceLimit " + type.getName() + " " + limit);
            }
        }
    }
}
