CACHE ?= $(or $(DEXTAB_CACHE),$(or $(XDG_CACHE_HOME),$(HOME)/.cache)/dextab)
# The linter lives outside go.mod and outside the checkout, so every clone shares one build of it.
LINT_VERSION := v2.16.0
LINT := $(CACHE)/tools/golangci-lint-$(LINT_VERSION)/golangci-lint
# The packages that test, quick and lint-go cover: make lint-go PKG=./dex/...
PKG ?= ./...

.PHONY: build test quick lint lint-go setup setup-build clean
.NOTPARALLEL:

build: setup-build
	go build -o bin/dextab ./cmd/dextab

test: setup lint
	go test -timeout 25m $(PKG)

quick:
	go test -short $(PKG)

lint: lint-go

lint-go: $(LINT)
	$(LINT) run $(PKG)
	GOOS=js GOARCH=wasm $(LINT) run $(PKG)
	GOOS=wasip1 GOARCH=wasm $(LINT) run $(PKG)

setup:
	@scripts/setup test

setup-build:
	@scripts/setup build

$(LINT):
	GOBIN=$(dir $@) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

clean:
	rm -rf bin build dist site/dist
