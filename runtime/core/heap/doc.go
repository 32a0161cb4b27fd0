// Package heap owns a VM's address space: it allocates objects and collects them.
//
// The collector is precise (it knows which words are references), moving, and generational. Most
// objects die young, so it collects the young ones often, and the whole heap only when it must:
//
//	           young generation             old generation
//	new --->  eden  --->  survivors  --->  regions            slid together by a full collection
//	new, and large ----------------------> pages of its own   freed, but never moved
//
//	permanent space: classes, their members and literals      neither moved nor freed
//
// To allocate is to move a pointer up through eden (alloc.go). When eden is full, a minor collection
// copies what is still live: from eden to a survivor space, and from there to a region (scavenge.go).
// When the old generation has doubled, a full collection marks what is live (mark.go) and slides it
// together (compact.go). Both files explain their algorithm on an example. collect.go decides which runs.
//
// A minor collection must find the old objects that refer to young ones, without reading them all. So
// memory is divided into cards of 512 bytes, and the card table has a byte for each. Whoever stores a
// reference marks the card of that slot as dirty. This is the write barrier. The collection then reads
// only the dirty cards (cards.go).
//
// These always hold:
//
//   - Every slot outside the young generation that refers into it lies on a dirty card.
//   - Every slot of the permanent space that refers out of it lies on a card that is not clean.
//   - Objects move only inside Collect, CollectFully and Save.
//   - The collector never reads or changes the lock word of an object.
package heap
