import WindowKit

@MainActor
enum PhotoCommands {
    static var window: (any WindowController.Type)? { nil }
    static var all: [Command] { [] }
}
