import Glibc
import Platform

Folders.ignoreRelativeVariables()
Translation.start()
exit(Command.rowan.execute(Argument.list(CommandLine.unsafeArgv).dropFirst()))
