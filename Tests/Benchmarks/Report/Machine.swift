import Foundation

/// The line under the table, with the load average because a busy machine blurs every figure.
func describeMachine(fzfVersion: String) -> String {
  let info: ProcessInfo = ProcessInfo.processInfo
  let processor: String = procValue("model name", in: "/proc/cpuinfo") ?? "Unnamed processor"
  var load: Double = .nan
  getloadavg(&load, 1)
  let memory: String = String(format: "%.1f GB", Double(info.physicalMemory) / 1e9)
  return """
    \(processor), \(info.activeProcessorCount) cores, \(memory), \(info.operatingSystemVersionString), \
    load average \(String(format: "%.2f", load)); fzf \(fzfVersion); \(Screen.width)×\(Screen.height) terminal.
    """
}
