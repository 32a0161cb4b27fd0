package debug

import "github.com/dextab/dextab/runtime/core/mirror"

// The ways through the arrays, chains and trees in which collections keep their elements.

func (s slots) all(yield func(*mirror.Object) bool) {
	for i := range s.length() {
		if !yield(s.at(i)) {
			return
		}
	}
}

func (s slots) backward(yield func(*mirror.Object) bool) {
	for i := range s.length() {
		if !yield(s.at(s.length() - 1 - i)) {
			return
		}
	}
}

func withoutNulls(all objects) objects {
	return func(yield func(*mirror.Object) bool) {
		all(func(o *mirror.Object) bool { return o == nil || yield(o) })
	}
}

// chain yields a node, and those that follow it by a field.
func chain(first *mirror.Object, link string) objects {
	return func(yield func(*mirror.Object) bool) {
		node := first
		for range maxLinks {
			if node == nil || !yield(node) {
				return
			}
			node = refIn(node, link)
		}
	}
}

func itemsOf(nodes objects) objects {
	return func(yield func(*mirror.Object) bool) {
		nodes(func(node *mirror.Object) bool { return yield(refIn(node, "item")) })
	}
}

// buckets yields the nodes of a hash table. Those of a bucket that has become a tree are chained too.
func buckets(table objects) objects {
	return func(yield func(*mirror.Object) bool) {
		for bucket := range withoutNulls(table) {
			if intIn(bucket, "hash") < 0 && libraryField(bucket, "val") != nil {
				bucket = refIn(bucket, "first") // In a ConcurrentHashMap, such a node is no entry, but may head some.
			}
			for node := range chain(bucket, "next") {
				if !yield(node) {
					return
				}
			}
		}
	}
}

// inOrder yields the nodes of a binary tree from left to right.
func inOrder(root *mirror.Object) objects {
	return func(yield func(*mirror.Object) bool) {
		var above []*mirror.Object // the nodes whose left side is being read
		node := root
		for len(above) < maxLinks {
			if node != nil {
				above = append(above, node)
				node = refIn(node, "left")
				continue
			}
			if len(above) == 0 || !yield(above[len(above)-1]) {
				return
			}
			node = refIn(above[len(above)-1], "right")
			above = above[:len(above)-1]
		}
	}
}

func pairsOf(nodes objects, valueField string) pairs {
	return func(yield func(key, value *mirror.Object) bool) {
		nodes(func(node *mirror.Object) bool { return yield(refIn(node, "key"), refIn(node, valueField)) })
	}
}

func pair(key, value *mirror.Object) pairs {
	return func(yield func(key, value *mirror.Object) bool) { yield(key, value) }
}

// unmasked gives null for the object that stands in for it, where null itself marks an empty slot.
func unmasked(o, standIn *mirror.Object) *mirror.Object {
	if o == standIn {
		return nil
	}
	return o
}

// alternating reads a table in which each key is followed by its value.
func alternating(table slots, nullKey *mirror.Object) pairs {
	return func(yield func(key, value *mirror.Object) bool) {
		for i := 0; i < table.length(); i += 2 {
			key := table.at(i)
			if key != nil && !yield(unmasked(key, nullKey), table.at(i+1)) {
				return
			}
		}
	}
}

func enumMap(o *mirror.Object) pairs {
	keys := slotsIn(o, "keyUniverse")
	values := slotsIn(o, "vals")
	nullValue := libraryStatic(o.Class(), "NULL")
	return func(yield func(key, value *mirror.Object) bool) {
		for i := range values.length() {
			value := values.at(i)
			if value != nil && !yield(keys.at(i), unmasked(value, nullValue)) {
				return
			}
		}
	}
}
