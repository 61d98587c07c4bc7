import GtkWidgets
import Platform
import TaskSync

/// Asks for a server and a login, and stays open until the server has accepted them.
@MainActor
final class SignInDialog {
    private static let width: Int = 460
    private static let margin: Int = 18

    let dialog: Dialog
    let address = Entry(placeholder: "cloud.example.org")
    let user = Entry()
    let secret = Entry()
    let usesCommand = CheckButton(tr("Get it from a command"))
    let message = Label(paragraph: "")
    let remedy = Button()
    private let secretTitle = Label()
    private let submitButton: Widget
    private let service: SyncService
    private let finish: (_ lists: Int) -> Void
    private var form: SignInForm
    private var attempt: Cancellation?

    /// - Parameter account: One to sign in to again.
    init(
        over parent: Widget, account: Account?, service: SyncService,
        finish: @escaping (_ lists: Int) -> Void
    ) {
        self.service = service
        self.finish = finish
        form = SignInForm(account: account)
        let content = Box(.vertical, spacing: 12)
        dialog = Dialog(
            over: parent, title: account == nil ? tr("Add Account") : tr("Sign In"),
            content: content, width: Self.width)
        dialog.addButton(tr("Cancel"), role: .cancel)
        weak var owner: SignInDialog?
        submitButton = dialog.addButton(tr("Connect"), role: .suggested, closes: false) {
            owner?.submit()
        }
        owner = self
        fill(content)
        // GTK makes a window as tall as its text would be at its least width.
        content.setMinimumSize(width: min(Self.width, parent.allocatedWidth) - 2 * Self.margin)
        // Another server or name would be another account.
        for field in [address, user] { field.isEnabled = account == nil }
        connect()
        readFields()
        dialog.present()
        (account == nil ? address : secret).focus()
    }

    private func fill(_ content: Box) {
        (address.text, user.text, secret.text) = (form.address, form.user, form.secret)
        usesCommand.isChecked = form.usesCommand
        let grid = Grid(rowSpacing: 8)
        let rows: [(Label, Entry)] = [
            (Label(tr("Server")), address), (Label(tr("User name")), user), (secretTitle, secret),
        ]
        for (row, (title, field)) in rows.enumerated() {
            title.shortening = .never
            field.expandsHorizontally = true
            field.accessibleName = title.text
            field.refuseEmoji()
            grid.attach(title, column: 0, row: row)
            grid.attach(field, column: 1, row: row)
        }
        grid.attach(usesCommand, column: 1, row: rows.count)
        let introduction = Label(
            paragraph: tr(
                "Sync your lists with a CalDAV server, such as Nextcloud, Fastmail, Radicale or Baïkal."
            ),
            style: "dim-label")
        message.isSelectable = true
        remedy.horizontalAlignment = .start
        for part in [introduction, grid, message, remedy] { content.append(part) }
        content.setMargin(Self.margin)
        content.setStyleClass("sign-in")
        say(nil)
    }

    private func connect() {
        for field in [address, user, secret] {
            field.changeHandler = { [weak self] _ in self?.readFields() }
            field.submitHandler = { [weak self] _ in self?.submit() }
        }
        usesCommand.toggleHandler = { [weak self] _ in
            // A password must neither come into view nor be run.
            self?.secret.text = ""
            self?.readFields()
        }
        dialog.onDestroy { [weak self] in self?.attempt?.cancel() }
    }

    private func readFields() {
        (form.address, form.user, form.secret) = (address.text, user.text, secret.text)
        form.usesCommand = usesCommand.isChecked
        secretTitle.text = form.usesCommand ? tr("Command") : tr("Password")
        secret.accessibleName = secretTitle.text
        secret.setConcealed(!form.usesCommand)
        submitButton.isEnabled = form.isComplete && attempt == nil
        remedy.isVisible = false
    }

    private func say(_ text: String?, isTrouble: Bool = false) {
        message.text = text ?? ""
        message.isVisible = text != nil
        message.setStyleClass("trouble", isTrouble)
    }

    private func submit() {
        guard form.isComplete, attempt == nil else {
            return [address, user, secret].first { $0.text.isEmpty }?.focus() ?? ()
        }
        let cancellation = Cancellation()
        attempt = cancellation
        readFields()
        say(tr("Connecting…"))
        service.perform(cancellation: cancellation) { [form] in
            try form.submit(to: $0)
        } then: { [weak self] result in
            guard let self, !dialog.isDestroyed else { return }
            attempt = nil
            switch result {
            case .success(let lists):
                dialog.destroy()
                finish(lists)
            case .failure(let error): show(error)
            }
        }
    }

    private func show(_ error: any Error) {
        readFields()
        say("\(error)", isTrouble: true)
        guard let title = SignInForm.remedy(for: error) else { return }
        remedy.title = title
        remedy.isVisible = true
        remedy.clickHandler = { [weak self] in
            self?.form.overrule(error)
            self?.submit()
        }
    }
}
