package dextab

import (
	"context"
	"io"

	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
)

// Verification is what the verifier makes of whole files.
type Verification struct {
	Classes  int         `json:"classes"`
	Methods  int         `json:"methods"` // that have code
	Rejected []Rejection `json:"rejected"`
}

// Rejection is a method that would throw VerifyError.
type Rejection struct {
	File   string `json:"file"`
	Method string `json:"method"`
	DexPC  uint32 `json:"dexPC"`
	Reason string `json:"reason"`
}

// Verify checks every method of the loaded files, and runs none. Classes that they name but
// do not hold, such as Android's, are no fault. Warnings about the files go to stderr, which may be nil.
func (r *Runtime) Verify(ctx context.Context, stderr io.Writer) (*Verification, error) {
	result, err := r.produce(ctx, task{
		operation: protocol.Operation{Verify: &protocol.Verify{}},
		streams:   process.Streams{Stderr: stderr},
	})
	if err != nil {
		return nil, err
	}
	found := result.Verification
	verification := &Verification{Classes: found.Classes, Methods: found.Methods, Rejected: []Rejection{}}
	for _, rejection := range found.Rejected {
		verification.Rejected = append(verification.Rejected, Rejection(rejection))
	}
	return verification, nil
}
