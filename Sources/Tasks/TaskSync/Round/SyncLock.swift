import Glibc
import Platform

/// Held by the one program that is syncing a store, for as long as this object lives.
final class SyncLock {
    private let file: Int32

    /// Waits for any other that holds it.
    init(ofStoreAt path: String, cancellation: Cancellation) throws {
        let name: String = path + ".sync-lock"
        file = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        if file < 0 { throw SystemError(errno: errno, context: tr("Can’t create “%s”", name)) }
        while flock(file, LOCK_EX | LOCK_NB) != 0 {
            guard errno == EWOULDBLOCK || errno == EINTR else {
                throw SystemError(errno: errno, context: tr("Can’t lock “%s”", name))
            }
            try cancellation.check()
            usleep(50_000)
        }
    }

    deinit { close(file) }
}
