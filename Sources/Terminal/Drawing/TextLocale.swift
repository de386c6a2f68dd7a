import Glibc

/// The C library's character set, on which both ncurses and text widths depend.
enum TextLocale {
  /// Whether the character set is UTF-8.
  ///
  /// The first read adopts the user's locale, or C.UTF-8 if that is missing or ASCII, which would garble
  /// every accent.
  static let isUnicode: Bool = {
    var characterSet: String { String(cString: nl_langinfo(nl_item(CODESET))) }
    if setlocale(LC_CTYPE, "") == nil || characterSet == "ANSI_X3.4-1968" { setlocale(LC_CTYPE, "C.UTF-8") }
    return characterSet == "UTF-8"
  }()
}
