CACHE ?= $(or $(DEXTAB_CACHE),$(or $(XDG_CACHE_HOME),$(HOME)/.cache)/dextab)
# The linter lives outside go.mod and outside the checkout, so every clone shares one build of it.
LINT_PACKAGE := github.com/golangci/golangci-lint/v2/cmd/golangci-lint
LINT_VERSION := v2.16.0
LINT := $(CACHE)/tools/golangci-lint-$(LINT_VERSION)/golangci-lint
NODE_MODULES := site/node_modules/.package-lock.json
# The packages that test-go, quick and lint-go cover: make lint-go PKG=./dex/...
PKG ?= ./...
PRETTIER := npx prettier --plugin prettier-plugin-java --log-level warn
# Lists, for `xargs -0`, the files with any of some extensions, outside what is built, generated or installed.
sources = find "$(CURDIR)" \( -name node_modules -o -name dist -o -name .git \
	-o -path "$(CURDIR)/bin" -o -path "$(CURDIR)/build" \) -prune \
	$(foreach extension,$(1),-o -name '*.$(extension)' -exec grep -LZ '^// Generated from' {} +)
# Builds then hold no path of the checkout, so clones share Go's cache. Go may not be installed yet.
export GOFLAGS := $(shell cd / && go env GOFLAGS 2>/dev/null) -trimpath
# Where scripts/setup puts Node.js, if the machine's is too old.
export PATH := $(HOME)/.local/share/dextab/node/bin:$(PATH)

.PHONY: build run test test-go test-race test-site quick cross
.PHONY: lint lint-go lint-site lint-format format generate bench dist setup setup-build clean
.NOTPARALLEL:

build: setup-build
	CGO_ENABLED=0 go build -o bin/dextab ./cmd/dextab
	bin/dextab bundle bin
	rm -rf site/dist
	bin/dextab export site/dist

run: build
	bin/dextab serve

test: setup lint cross dist test-go test-race test-site

test-go:
	go test -timeout 30m $(PKG)

# After test-go, which has made the assets. The race detector needs a C compiler.
test-race:
	CGO_ENABLED=1 go test -race -run 'Parallel|CloseEnds|Function|Example' .

# These drive what `make dist` made.
test-site: $(NODE_MODULES)
	cd site && npm test

# Each case once, natively, and the unit tests' short forms.
quick:
	go test -short $(PKG)

# The platforms that no test runs on must still build. Not optimising saves time.
cross:
	GOOS=darwin GOARCH=arm64 go build -gcflags='all=-N -l' -o /dev/null ./cmd/dextab
	GOOS=windows GOARCH=amd64 go build -gcflags='all=-N -l' -o /dev/null ./cmd/dextab

lint: lint-go lint-site lint-format

# The js build is checked in its full size, and the wasip1 build in its plain one.
lint-go: $(LINT)
	$(LINT) run $(PKG)
	GOOS=js GOARCH=wasm $(LINT) run $(PKG)
	GOOS=wasip1 GOARCH=wasm $(LINT) run --build-tags plain ./wasm/... ./internal/engine/...

lint-site: $(NODE_MODULES)
	cd site && npm run lint

lint-format: $(NODE_MODULES)
	cd site && $(call sources,ts js css java) | xargs -0 $(PRETTIER) --check
	$(call sources,go ts js css java) | xargs -0 go run ./tests/cmd/style

format: $(NODE_MODULES)
	$(call sources,go) | xargs -0 gofmt -w
	cd site && $(call sources,ts js css java) | xargs -0 $(PRETTIER) --write

# The site's copy of the types that Go defines. A test fails if it is stale.
generate:
	go run ./internal/build/typescript

# For a part: make bench BENCH='-run sieve -engines chromium'
bench: setup
	go run ./tests/cmd/bench $(BENCH)

dist: build $(NODE_MODULES)
	scripts/dist

setup:
	@scripts/setup test

setup-build:
	@scripts/setup build

# The linter must be built by a Go as new as ours, which the one on the PATH may only have fetched.
$(LINT):
	GOBIN=$(dir $@) "$$(go env GOROOT)/bin/go" install $(LINT_PACKAGE)@$(LINT_VERSION)

$(NODE_MODULES): site/package-lock.json
	cd site && npm ci --include=dev --ignore-scripts --no-audit --no-fund

clean:
	rm -rf bin build dist site/dist
