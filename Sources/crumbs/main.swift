import CrumbsApp

Crumbs.main(arguments: Array(CommandLine.arguments.dropFirst()))
