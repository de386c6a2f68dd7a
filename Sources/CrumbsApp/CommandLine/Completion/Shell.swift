/// A shell for which `crumbs` can print a completion script.
///
/// Each script passes the line up to the cursor to `crumbs`, and offers its output without evaluating it.
enum Shell: String, CaseIterable {
  case bash, zsh, fish

  var script: String {
    let ask: String = Completion.command
    let files: Int32 = Completion.statusForFiles
    return switch self {
    case .bash:
      #"""
      _crumbs() {
        local offers
        COMPREPLY=()
        offers=$("${1/#\~/$HOME}" \#(ask) "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)
        [[ $? != \#(files) ]] || compopt -o default
        [[ -z $offers ]] || mapfile -t COMPREPLY <<<"$offers"
        [[ ${COMPREPLY[0]-} != */ ]] || compopt -o nospace
      }
      complete -F _crumbs crumbs
      """#
    case .zsh:
      #"""
      #compdef crumbs
      _crumbs() {
        local offers offer name purpose
        local -a whole partial
        offers=$(${${(Q)words[1]}/#\~/$HOME} \#(ask) "$words[1,CURRENT-1] $QIPREFIX$PREFIX" 2>/dev/null)
        if (( $? == \#(files) )); then
          compset -P 1 '--*='
          _files
          return
        fi
        for offer in ${(f)offers}; do
          IFS=$'\t' read -r name purpose <<<$offer
          name=${${name//\\/\\\\}//:/\\:}${purpose:+:$purpose}
          [[ $name == */ ]] && partial+=($name) || whole+=($name)
        done
        _describe crumbs whole -- partial -S ''
      }
      if [[ $funcstack[1] == _crumbs ]]; then _crumbs; else compdef _crumbs crumbs; fi
      """#
    case .fish:
      #"""
      function __crumbs_offers
        set -l program (string replace -r '^~' $HOME -- (commandline -opc)[1])
        $program \#(ask) (commandline -pc | string collect) 2>/dev/null
      end
      complete -c crumbs -f -a '(__crumbs_offers)'
      complete -c crumbs -F -n '__crumbs_offers >/dev/null; test $status = \#(files)'
      """#
    }
  }
}
