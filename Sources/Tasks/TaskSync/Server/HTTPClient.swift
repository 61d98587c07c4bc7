import CSoup
import Platform

/// Sends requests to one site with one login. Each call waits for its reply.
final class HTTPClient {
    struct Limits {
        /// For a whole exchange, apart from what its size earns.
        var time: Duration = .seconds(60)
        /// A reply that keeps coming at this pace is never too slow.
        var bytesPerSecond: Int = 20_000
    }

    private static let mostRedirects: Int = 5

    private let soup: SoupFunctions
    private let session: UnsafeMutablePointer<SoupSession>?
    /// Keeps the session's timers off the window's main loop.
    private let context: OpaquePointer = g_main_context_new()
    private let login: Login
    private let cancellation: Cancellation
    private let limits: Limits

    init(_ login: Login, cancellation: Cancellation, limits: Limits = Limits()) throws {
        soup = try Libraries.soup()
        self.login = login
        self.cancellation = cancellation
        self.limits = limits
        g_main_context_push_thread_default(context)
        session = soup.soup_session_new()
        g_main_context_pop_thread_default(context)
        soup.soup_session_set_user_agent(session, "Rowan")
        soup.soup_session_set_timeout(session, 0)
        if login.site.isLoopback { soup.soup_session_set_proxy_resolver(session, nil) }
    }

    deinit {
        g_main_context_push_thread_default(context)
        soup.soup_session_abort(session)
        g_object_unref(session)
        while g_main_context_iteration(context, 0) != 0 {}
        g_main_context_pop_thread_default(context)
        g_main_context_unref(context)
    }

    /// Follows redirects itself, since libsoup would take them anywhere and leave the body behind.
    func send(_ first: Request) throws -> Reply {
        var request: Request = first
        for _ in 0...Self.mostRedirects {
            try cancellation.check()
            guard login.site.isSameSite(as: request.address) else {
                throw SyncError.otherSite(
                    host: login.site.authority, target: request.address.description)
            }
            let reply: Reply = try sendOnce(request)
            if reply.status == 401 {
                throw SyncError.wrongPassword(user: login.user)
            }
            guard [301, 302, 307, 308].contains(reply.status),
                let next = reply.location.flatMap({ Address($0, relativeTo: request.address) })
            else { return reply }
            request.address = next
        }
        throw SyncError.badReply
    }

    private func sendOnce(_ request: Request) throws -> Reply {
        g_main_context_push_thread_default(context)
        defer { g_main_context_pop_thread_default(context) }
        let message = try Message(request, login: login, soup: soup)
        let watchdog = Watchdog(cancellation, limit: limits.time)
        watchdog.allow(time(for: request.body?.utf8.count ?? 0))
        defer { withExtendedLifetime((message, watchdog)) {} }
        do {
            let stream: UnsafeMutablePointer<GInputStream>? = try withGError {
                soup.soup_session_send(session, message.handle, watchdog.cancellable, $0)
            }
            defer { g_object_unref(stream) }
            return message.reply(body: try read(stream, upTo: request.largestReply, watchdog))
        } catch let error as SystemError {
            try cancellation.check()
            let host: String = request.address.authority
            if watchdog.hasExpired { throw SyncError.tooSlow(host: host) }
            if let fingerprint = message.refusedFingerprint {
                throw SyncError.badCertificate(host: host, fingerprint: fingerprint)
            }
            throw Self.explanation(of: error, host: host)
        }
    }

    private func read(
        _ stream: UnsafeMutablePointer<GInputStream>?, upTo limit: Int, _ watchdog: Watchdog
    ) throws -> [UInt8] {
        var body: [UInt8] = []
        var piece = [UInt8](repeating: 0, count: 65_536)
        // Closing a stream reads it to its end, unless that has been cancelled.
        defer { g_input_stream_close(stream, watchdog.cancellable, nil) }
        while true {
            let count: Int = try withGError {
                g_input_stream_read(stream, &piece, gsize(piece.count), watchdog.cancellable, $0)
            }
            if count == 0 { return body }
            guard body.count + count <= limit else {
                g_cancellable_cancel(watchdog.cancellable)
                throw SyncError.replyTooLarge(megabytes: limit >> 20)
            }
            body += piece[..<count]
            watchdog.allow(time(for: count))
        }
    }

    private func time(for bytes: Int) -> Duration { .seconds(bytes) / limits.bytesPerSecond }

    static func explanation(of error: SystemError, host: String) -> SyncError {
        var reason: String = error.description.split(separator: ": ").last?.stripped ?? ""
        if reason.hasSuffix(".") { reason.removeLast() }
        return switch error.domain {
        case g_resolver_error_quark(): .noSuchServer(host: host)
        case g_tls_error_quark(): .noEncryption(host: host, reason: reason)
        default: .unreachable(host: host, reason: reason)
        }
    }
}
