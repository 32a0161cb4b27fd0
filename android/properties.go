// Package android holds what makes a VM look like Android to the code that it runs.
package android

// TargetSDKProperty names the system property that holds the app's targetSdkVersion.
const TargetSDKProperty = "dextab.targetSdk"

// Properties are the system properties by which code tells that it is on Android.
var Properties = map[string]string{
	"http.agent":                    "Dalvik/2.1.0 (Linux; U; Android 14; dextab Build/dextab)",
	"java.class.version":            "50.0",
	"java.runtime.name":             "Android Runtime",
	"java.runtime.version":          "0.9",
	"java.specification.name":       "Dalvik Core Library",
	"java.specification.vendor":     "The Android Project",
	"java.specification.version":    "0.9",
	"java.vendor":                   "The Android Project",
	"java.vendor.url":               "http://www.android.com/",
	"java.version":                  "0",
	"java.vm.name":                  "Dalvik",
	"java.vm.specification.name":    "Dalvik Virtual Machine Specification",
	"java.vm.specification.vendor":  "The Android Project",
	"java.vm.specification.version": "0.9",
	"java.vm.vendor":                "The Android Project",
	"java.vm.vendor.url":            "http://www.android.com/",
	"java.vm.version":               "2.1.0",
	"os.arch":                       "aarch64",
	"java.compiler":                 "",
	"java.ext.dirs":                 "",
	"java.library.path":             "/system/lib64:/system_ext/lib64",
	"java.net.preferIPv6Addresses":  "false",
	"os.version":                    "5.15.0",
}
