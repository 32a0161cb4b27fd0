package passes

// Names returns the names of the passes, in order.
func Names() (names []string) {
	for _, p := range table {
		names = append(names, p.name)
	}
	return names
}
