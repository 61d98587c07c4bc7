import GtkWidgets

// Tests can't run GTK's loop on the first thread as a real program does, so this one does it.
Application(id: "dev.rowan.Probe").run { application in
    let label = Label("waiting")
    let window = Window(application, title: "Probe", content: label)
    window.present()
    Task {
        label.text = await Task.detached { "from a worker" }.value
        try? await Task.sleep(for: .milliseconds(10))
        print(label.text)
        window.close()
    }
}
print("ended")
