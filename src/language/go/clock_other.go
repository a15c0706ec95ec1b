package lockjudge

// On other systems the judge goes by the elapsed time.
func cpuNanoseconds() int64 {
	return 0
}
