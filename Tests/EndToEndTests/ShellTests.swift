import Foundation
import TestSupport
import Testing

extension EndToEnd {
  @Suite(.needsTmux) struct ShellTests {
    static let setUp = [
      "bash": "source <(crumbs completions bash)",
      "zsh": "autoload -U compinit; compinit -u; source <(crumbs completions zsh)",
      "fish": "crumbs completions fish | source",
    ]

    /// What is typed before Tab, and the arguments that the program then gets.
    static let lines = [
      ("expo", "export"), ("--no-m", "--no-mouse"), ("completions z", "completions|zsh"),
      ("recipe/shak", "recipe/shakshuka"), ("pick category/Dai", "pick|category/Dairy & Eggs"),
      ("'category/Dairy &", "category/Dairy & Eggs"), ("crumbs://product/turm", "crumbs://product/turmeric"),
      ("--stack w", "--stack|week end"), ("--stack=w", "--stack=week end"),
      ("--catalog My", "--catalog|My Shop.csv"),
      ("--catalog=My", "--catalog=My Shop.csv"), ("import My", "import|My Shop.csv"),
      ("--catalog 'My Shop.csv' product/x", "--catalog|My Shop.csv|product/x$(touch ran);'`y"),
      (#"--catalog 'My Shop.csv' "product/x"#, "--catalog|My Shop.csv|product/x$(touch ran);'`y"),
      ("My", "My Shop.csv"), ("'My Shop.csv' product/z", "My Shop.csv|product/z"),
      ("import - <My", "import|-"), ("2>/dev/null expo", "export"), ("search --j", "search|--json"),
      (#"--catalog My\ Shop.csv --stack w"#, "--catalog|My Shop.csv|--stack|work"),
    ]

    @Test(.needs("zsh"), .needs("fish"), arguments: ["bash", "zsh", "fish"])
    func tabCompletesInTheRealShell(shell: String) async throws {
      let terminal = try await Tmux()
      let folder = terminal.home.folder
      try folder.write("id,title\nx$(touch ran);'`y,Odd\nz,Plain\n", to: "My Shop.csv")
      try await terminal.home.run(
        """
        echo '["Swift.Int","1"]' >path
        crumbs import path --stack 'week end'; crumbs import path --stack work --catalog 'My Shop.csv'
        rm bin/crumbs
        """)
      try folder.write(Self.standIn, to: "bin/crumbs")
      chmod(folder["bin/crumbs"], 0o755)
      try await terminal.send("exec \(shell) \(["bash": "--norc", "zsh": "-f"][shell] ?? "-N")\r")
      try await terminal.send("\(Self.setUp[shell] ?? ""); touch ready\r")
      try #require(await eventually { folder.read("ready") != nil })
      for (number, (typed, arguments)) in Self.lines.enumerated() {
        try await terminal.send("crumbs \(typed)\t >got-\(number)\r")
        try #require(await eventually { folder.read("got-\(number)")?.hasSuffix("\n") == true }, "\(typed)")
        #expect(folder.read("got-\(number)") == arguments + "\n")
      }
      #expect(folder.read("ran") == nil)
    }

    /// Completes as `crumbs` does, and otherwise prints its arguments.
    static let standIn = """
      #!/bin/sh
      [ "$1" != __complete ] && [ -e ready ] || exec \(Home.binary) "$@"
      IFS='|'; printf '%s\\n' "$*"
      """

    @Test func aTildeAfterAnEqualsSignIsTheHomeFolder() async throws {
      let outcome = try await Home().run(
        """
        printf 'id,title\\nz,Plain\\n' >shop.csv; mkdir other; cd other
        crumbs search --catalog=~/shop.csv; crumbs __complete 'crumbs --catalog $HOME/shop.csv product/'
        """)
      #expect(outcome.lines == ["z\tPlain\t\t\t", "product/z"])
    }

    @Test func aTabNeverOpensAPipe() async throws {
      let outcome = try await Home().run(
        "mkfifo pipe; crumbs __complete 'crumbs --catalog pipe product/'", timeout: .seconds(20))
      #expect(outcome == Home.Outcome())
    }

    @Test(.needs("man"))
    func theManualPageFormatsCleanlyAndHasAllOfTheHelp() async throws {
      let home = try Home()
      let page = try await home.run("crumbs manual | MANWIDTH=200 man --warnings=w -l -")
      #expect(page.status == 0)
      #expect(page.errors.isEmpty)
      let words = page.output.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      for line in try await home.run("crumbs --help").lines where line.hasPrefix("  ") {
        #expect(words.contains(line.split(separator: " ").joined(separator: " ")))
      }
    }
  }
}
