/// A notification for the desktop to show. All of it is plain text.
package struct DesktopNotice: Sendable {
    package let title: String
    package let body: String
    /// The key `default` is for a click on the notice itself.
    package let buttons: [(key: String, title: String)]

    package init(title: String, body: String, buttons: [(key: String, title: String)]) {
        self.title = title
        self.body = body
        self.buttons = buttons
    }
}

/// A notice that is on show. A server that is started again gives out the same numbers.
package struct NoticeID: Hashable, Sendable {
    package let server: String
    package let number: UInt32

    package init(server: String, number: UInt32) {
        self.server = server
        self.number = number
    }
}

/// Where notifications are shown.
package protocol NoticeBoard: Sendable {
    /// `handler` is given the key of a button that was pressed, or nil when a notice has gone.
    func listen(_ handler: @escaping @MainActor (NoticeID, _ key: String?) -> Void)

    /// Throws if none can be shown just now.
    func check() async throws

    func show(_ notice: DesktopNotice, replacing: NoticeID?) async throws -> NoticeID

    func withdraw(_ id: NoticeID) async
}
