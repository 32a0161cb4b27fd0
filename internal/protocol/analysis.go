package protocol

// AppInfo is what an app says of itself, and what dextab lacks for it.
type AppInfo struct {
	Package     string `json:"package"`
	Label       string `json:"label,omitempty"`
	VersionName string `json:"versionName"`
	VersionCode int64  `json:"versionCode"`
	MinSDK      int    `json:"minSdk"`
	TargetSDK   int    `json:"targetSdk"`
	CompileSDK  int    `json:"compileSdk,omitempty"`
	// Application is the class of its Application, if it has its own.
	Application string `json:"application,omitempty"`
	Debuggable  bool   `json:"debuggable"`
	// Permissions are those that it asks for.
	Permissions []string    `json:"permissions"`
	Components  []Component `json:"components"`
	Signers     []Signer    `json:"signers"`
	Lacks       Lacks       `json:"lacks"`
}

// Component is a part of an app that Android can start.
type Component struct {
	// Kind is "activity", "activity-alias", "service", "receiver" or "provider".
	Kind     string `json:"kind"`
	Name     string `json:"name"`
	Exported bool   `json:"exported"`
	Enabled  bool   `json:"enabled"`
	// Launcher says that the app's icon starts it.
	Launcher bool `json:"launcher"`
	// Permission is what another app needs to use it.
	Permission  string         `json:"permission,omitempty"`
	Authorities []string       `json:"authorities,omitempty"`
	Filters     []IntentFilter `json:"filters"`
}

// IntentFilter says which intents a component takes.
type IntentFilter struct {
	Actions    []string `json:"actions"`
	Categories []string `json:"categories"`
	// Data has the attributes of its data elements, such as "scheme=https".
	Data []string `json:"data"`
}

// Signer is a certificate that an app was signed with. The signature is not checked.
type Signer struct {
	Scheme int `json:"scheme"`
	// Subject and NotAfter, a date, are left out if the certificate is malformed.
	Subject  string `json:"subject,omitempty"`
	NotAfter string `json:"notAfter,omitempty"`
	SHA256   string `json:"sha256"`
}

// Lacks is what an app refers to and dextab does not have. The app may well run without reaching it.
type Lacks struct {
	// Libraries names its JNI libraries, and JNIMethods the methods that need them.
	Libraries  []string      `json:"libraries"`
	JNIMethods []string      `json:"jniMethods"`
	OpenGL     bool          `json:"openGL"`
	WebView    bool          `json:"webView"`
	Classes    []AbsentClass `json:"classes"`
}

// AbsentClass is a class of Android's of which an app names something that is absent.
type AbsentClass struct {
	Name string `json:"name"`
	// Whole says that none of the class is written.
	Whole bool `json:"whole"`
	// Members are as smali writes them.
	Members []string `json:"members"`
	// Own says that code in the app's own package names it, and not just the libraries that it holds.
	Own bool `json:"own"`
}
