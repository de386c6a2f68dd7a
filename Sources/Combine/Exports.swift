// This goes through `SwiftUI`, or else a file that imports both would see two meanings of `App`.
@_exported import SwiftUI
