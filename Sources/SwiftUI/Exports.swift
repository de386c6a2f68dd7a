// One API under two names. This one lets ported code keep its imports.
@_exported import SwiftUICompatibility
