package dextab

import "embed"

// source lets an installed program, whose checkout may be gone, build its assets.
//
//go:embed go.mod go.sum LICENSE android dex screen runtime backend-native backend-wasm wasm
//go:embed internal/analysis internal/compile internal/inspect internal/engine internal/protocol internal/process
//go:embed internal/build/cache internal/build/jdk
//go:embed internal/release
//go:embed site/package.json site/package-lock.json site/*.html site/*.ts site/tsconfig.json
//go:embed site/build-support site/public site/src
//go:embed NOTICE
var source embed.FS
