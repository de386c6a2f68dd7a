// Re-exported so that `@Observable`, `URL` and `Data` need no second import.
@_exported import FoundationEssentials
@_exported import Observation
