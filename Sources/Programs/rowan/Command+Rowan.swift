import Platform
import WindowKit

extension Command {
    /// The whole command line.
    static var rowan: Command {
        Command(
            name: "rowan", summary: tr("Browse your pictures and plan your days"),
            details: tr("With no command, opens the windows that were open last."),
            options: [
                Option(
                    name: "demo",
                    help: tr("Open both windows on sample content, apart from your own")),
                Option(name: "version", help: tr("Print the version")),
            ],
            subcommands: [photos, tasks]
        ) { call in
            if call.has("version") { return Console.print("rowan " + Product.version) }
            try call.has("demo") ? Launcher.runDemo() : Launcher().run()
        }
    }

    private static var photos: Command {
        Command(
            name: "photos", operands: ["[FOLDER|FILE]"], summary: tr("Open the Photos window"),
            details: tr("By default it shows the last folder, or else Pictures."),
            subcommands: PhotoCommands.all
        ) { try Launcher().run(.photos, at: $0.operands.first) }
    }

    private static var tasks: Command {
        Command(
            name: "tasks", summary: tr("Open the Tasks window"),
            options: [
                Option(
                    name: "show", value: "ID",
                    help: tr("Select this task in its list, or go to “today”"))
            ],
            subcommands: TaskCommands.all + TransferCommands.all
        ) { try Launcher().run(.tasks, showing: $0.text("show").map(TaskCommands.itemToShow)) }
    }
}
