// One import serves an app.
@_exported import Navigation
