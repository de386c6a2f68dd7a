import Glibc

/// Milliseconds on the monotonic clock.
func now() -> Double {
  var time: timespec = timespec()
  clock_gettime(CLOCK_MONOTONIC, &time)
  return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
}

func rest(milliseconds: UInt32) {
  usleep(milliseconds * 1000)
}
