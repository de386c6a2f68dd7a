/// Maps accented letters and variant forms of characters to their plain forms.
///
/// The standard library offers no decomposition, and iconv's transliteration depends on the locale.
enum BaseLetters {
  /// Each entry is a replacement (possibly empty), a colon, and the lower-case characters that fold to it.
  private static let table: String = """
    a:àáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ ae:æǣǽ b:ḃḅḇ c:çćĉċčḉ d:ðďđḋḍḏḑḓ e:èéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệ f:ḟ
    ff:ﬀ fi:ﬁ fl:ﬂ g:ĝğġģǧǵḡ h:ĥħȟḣḥḧḩḫẖ i:ìíîïĩīĭįıǐȉȋḭḯỉị ij:ĳ j:ĵǰ k:ķǩḱḳḵ l:ĺļľŀłḷḹḻḽ m:ḿṁṃ
    n:ñńņňǹṅṇṉṋ o:òóôõöøōŏőơǒǫǭǿȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợ oe:œ p:ṕṗ r:ŕŗřȑȓṙṛṝṟ s:śŝşšſșṡṣṥṧṩẛ ss:ß
    t:ţťŧțṫṭṯṱẗ th:þ u:ùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự v:ṽṿ w:ŵẁẃẅẇẉẘ x:ẋẍ y:ýÿŷȳẏẙỳỵỷỹ z:źżžẑẓẕ ʒ:ǯ α:ά
    ε:έ η:ή ι:ΐίϊ μ:µ ο:ό σ:ς υ:ΰϋύ ω:ώ а:ӑӓ г:ѓ е:ѐёӗ ж:ӂӝ з:ӟ и:йѝӣӥ к:ќ о:ӧ у:ўӯӱӳ ч:ӵ ы:ӹ э:ӭ і:ї
    ѵ:ѷ ә:ӛ ө:ӫ
    う:ゔ か:が き:ぎ く:ぐ け:げ こ:ご さ:ざ し:じ す:ず せ:ぜ そ:ぞ た:だ ち:ぢ つ:づ て:で と:ど
    は:ばぱ ひ:びぴ ふ:ぶぷ へ:べぺ ほ:ぼぽ ゝ:ゞ ウ:ヴ カ:ガ キ:ギ ク:グ ケ:ゲ コ:ゴ サ:ザ シ:ジ ス:ズ
    セ:ゼ ソ:ゾ タ:ダ チ:ヂ ツ:ヅ テ:デ ト:ド ハ:バパ ヒ:ビピ フ:ブプ ヘ:ベペ ホ:ボポ ワ:ヷ ヰ:ヸ ヱ:ヹ
    ヲ:ヺ ヽ:ヾ
    ':‘’‚ʼ′ ":“”„«»″ -:‐‑‒–—− ...:… x:× 2:² 3:³
    \u{627}:\u{622}\u{623}\u{625}\u{671} \u{648}:\u{624} \u{64A}:\u{626}\u{649}\u{6CC} \u{643}:\u{6A9}
    \u{647}:\u{629}\u{6C0}\u{6D5} :\u{640}\u{FF9E}\u{FF9F}
    """
  /// The full-width equivalents of the half-width forms, starting at U+FF61.
  private static let fullWidthKana: String = """
    。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン
    """

  static let bases: [Unicode.Scalar: String] = {
    var bases: [Unicode.Scalar: String] = Dictionary(minimumCapacity: 512)
    for entry: String in table.words {
      let base = String(entry.unicodeScalars.prefix { $0 != ":" })
      for letter: Unicode.Scalar in entry.unicodeScalars.drop(while: { $0 != ":" }).dropFirst() {
        bases[letter] = base
      }
    }
    for (value, kana) in zip(0xFF61..., fullWidthKana) {
      if let halfWidth = Unicode.Scalar(value) { bases[halfWidth] = String(kana) }
    }
    return bases
  }()
}
