import Glibc
import Platform

Translation.start()
exit(Command.rowan.execute(Argument.list(CommandLine.unsafeArgv).dropFirst()))
