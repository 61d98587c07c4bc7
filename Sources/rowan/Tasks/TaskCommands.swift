import WindowKit

@MainActor
enum TaskCommands {
    static var window: (any WindowController.Type)? { nil }
    static var all: [Command] { [] }
}
