// Re-exported so that an app needs one import, even for `KeyPathComparator` and formats such as `.number`.
@_exported import FoundationInternationalization
@_exported import Navigation
