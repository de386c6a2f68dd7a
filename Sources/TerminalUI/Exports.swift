// One import serves an app, with `KeyPathComparator` for a table and `.number` for a field.
@_exported import FoundationInternationalization
@_exported import Navigation
