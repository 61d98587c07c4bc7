import Platform

/// Why sync could not go on, as a sentence for the user. None of them quotes a password.
package enum SyncError: Error, Equatable, CustomStringConvertible {
    case badAddress(String)
    case passwordInAddress
    case plainHTTP(host: String)
    case noSuchServer(host: String)
    case unreachable(host: String, reason: String)
    case badCertificate(host: String, fingerprint: String)
    case noEncryption(host: String, reason: String)
    case wrongPassword(user: String)
    case noCalDAV(address: String)
    case otherSite(host: String, target: String)
    case tooSlow(host: String)
    case replyTooLarge(megabytes: Int)
    case badReply
    case refused(status: Int, reason: String?)
    case missingLibrary(package: String)
    case noKeyring(reason: String)
    case noPassword
    case passwordCommandFailed
    case unknownAccount(String)

    package var description: String {
        switch self {
        case .badAddress(let text): tr("“%s” is not the address of a server.", text)
        case .passwordInAddress: tr("Leave the name and the password out of the address.")
        case .plainHTTP(let host):
            tr(
                "Plain HTTP would let others read the password and the tasks on their way to %s.",
                host)
        case .noSuchServer(let host):
            tr("No server named %s was found. Check the address and the network.", host)
        case .unreachable(let host, let reason): tr("Can’t reach the server %s: %s.", host, reason)
        case .badCertificate(let host, let fingerprint):
            tr(
                "The certificate of %s can’t be trusted. Its SHA-256 fingerprint is %s.", host,
                fingerprint)
        case .noEncryption(let host, let reason):
            tr(
                "Can’t make an encrypted connection to %s: %s. If it has no encryption, begin its address with http://.",
                host, reason)
        case .wrongPassword(let user):
            tr("The server did not accept the name “%s” with this password.", user)
        case .noCalDAV(let address):
            tr("There is a server at %s, but it offers no CalDAV.", address)
        case .otherSite(let host, let target):
            tr(
                "%s points to another site, %s. Your password was not sent there. If you trust that site, add the account with its address.",
                host, target)
        case .tooSlow(let host): tr("The server %s took too long to answer.", host)
        case .replyTooLarge(let megabytes):
            tr("The server’s reply is over the limit of %d MB.", megabytes)
        case .badReply: tr("The server’s reply can’t be read.")
        case .refused(let status, let reason?):
            tr("The server refused with status %d: %s", status, reason)
        case .refused(let status, nil): tr("The server refused with status %d.", status)
        case .missingLibrary(let package): tr("Sync needs the package %s.", package)
        case .noKeyring(let reason):
            tr("The keyring can’t be used: %s. A password command works without one.", reason)
        case .noPassword: tr("The keyring has no password for this account. Sign in again.")
        case .passwordCommandFailed: tr("The password command gave no password.")
        case .unknownAccount(let text): tr("There is no account “%s”.", text)
        }
    }

    /// Whether other requests to the same server may still succeed.
    var concernsOneRequest: Bool {
        switch self {
        case .replyTooLarge, .badReply: true
        case .refused(let status, _): ![429, 502, 503, 504].contains(status)
        default: false
        }
    }

    /// Whether trying again soon can't help, and might get the user locked out.
    var needsUser: Bool {
        switch self {
        case .wrongPassword, .noPassword, .passwordCommandFailed, .missingLibrary: true
        default: false
        }
    }
}
