import Glibc

/// The C library's character set, on which both ncurses and text widths depend.
enum TextLocale {
  /// Adopts the user's locale when first read.
  ///
  /// An ASCII or missing one would garble every accent.
  static let isUnicode: Bool = {
    var characterSet: String { String(cString: nl_langinfo(nl_item(CODESET))) }
    if setlocale(LC_CTYPE, "") == nil || characterSet == "ANSI_X3.4-1968" { setlocale(LC_CTYPE, "C.UTF-8") }
    return characterSet == "UTF-8"
  }()
}
