package engines

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Kind makes the command that starts a browser on a profile. The page's address is appended to it.
type Kind func(profile string) (*exec.Cmd, error)

// ErrNoBrowser is a Kind's error where that browser is not installed.
var ErrNoBrowser = errors.New("the browser is not on PATH")

func findBrowser(variable string, names ...string) (string, error) {
	for _, name := range append([]string{os.Getenv(variable)}, names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%w: install %s, or set %s", ErrNoBrowser, names[0], variable)
}

// HeadlessChromium is a Kind.
func HeadlessChromium(profile string) (*exec.Cmd, error) {
	// Chrome comes first, because Ubuntu's Chromium is a snap, which cannot read the files of tests.
	path, err := findBrowser("DEXTAB_CHROMIUM", "google-chrome", "chromium", "chromium-browser")
	if err != nil {
		return nil, err
	}
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--disable-renderer-backgrounding",
		"--disable-background-timer-throttling", "--user-data-dir=" + profile,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium does not start as root without it.
	}
	return exec.Command(path, args...), nil
}

// Without name look-ups, Firefox reaches nothing but our server.
const firefoxPreferences = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.aboutwelcome.enabled", false);
`

// HeadlessFirefox is a Kind.
func HeadlessFirefox(profile string) (*exec.Cmd, error) {
	path, err := findBrowser("DEXTAB_FIREFOX", "firefox-esr", "firefox")
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, "--headless", "--no-remote", "--profile", profile)
	cmd.Env = append(cmd.Environ(), "HOME="+profile)
	return cmd, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o644)
}
