@MainActor
enum TransferCommands {
    static var all: [Command] { [] }
}
