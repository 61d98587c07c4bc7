import CGLib

/// A value that can stand for `%s` or `%d` in a translated string.
package protocol MessageArgument: CustomStringConvertible {}
extension String: MessageArgument {}
extension Substring: MessageArgument {}
extension Int: MessageArgument {}

/// The text in the user's language, with `%s` and `%d` replaced by the arguments.
///
/// A translation may reorder them as `%2$s`; `%%` is a percent sign. `%'d` groups the digits
/// as the locale does.
package func tr(_ text: String, _ arguments: any MessageArgument...) -> String {
    // gettext hands back its own argument when it has no translation, so that must stay alive.
    let translated: String = text.withCString {
        String(cString: g_dgettext(Translation.domain, $0))
    }
    return Translation.substitute(arguments, into: translated)
}

/// The plural form that suits `count`, which is also the first argument.
package func trn(
    _ singular: String, _ plural: String, _ count: Int, _ arguments: any MessageArgument...
) -> String {
    let translated: String = singular.withCString { one in
        plural.withCString { many in
            String(cString: g_dngettext(Translation.domain, one, many, count.magnitude))
        }
    }
    return Translation.substitute([count] + arguments, into: translated)
}

package enum Translation {
    static let domain: String = "rowan"

    /// Adopts the user's locale, and the catalogues in `share/locale` beside the program's folder.
    package static func start() {
        setlocale(LC_ALL, "")
        bindtextdomain(domain, BytePath(OwnProgram.path).parent.description + "/../share/locale")
        bind_textdomain_codeset(domain, "UTF-8")
    }

    private static func grouped(_ number: Int) -> String? {
        withVaList([number]) { String(taking: g_strdup_vprintf("%'ld", $0)) }
    }

    /// Done here and not by printf, so that a faulty translation can't read stray memory.
    static func substitute(_ arguments: [any MessageArgument], into format: String) -> String {
        guard format.utf8.contains(UInt8(ascii: "%")) else { return format }
        var result: String = ""
        var rest: Substring.UnicodeScalarView = format[...].unicodeScalars
        var next: Int = 0
        while let scalar = rest.popFirst() {
            guard scalar == "%" else {
                result.unicodeScalars.append(scalar)
                continue
            }
            var specifier: Substring.UnicodeScalarView = rest
            var index: Int = next
            if specifier.dropFirst().first == "$",
                let position = Int(String(specifier.removeFirst()))
            {
                index = position - 1
                specifier.removeFirst()
            }
            let isGrouped: Bool = specifier.first == "'"
            if isGrouped { specifier.removeFirst() }
            let kind: Unicode.Scalar? = specifier.popFirst()
            if kind == "s" || kind == "d", arguments.indices.contains(index) {
                let text: String = arguments[index].description
                result += isGrouped ? Int(text).flatMap(grouped) ?? text : text
                next += 1
                rest = specifier
            } else {
                result += "%"
                if rest.first == "%" { rest.removeFirst() }
            }
        }
        return result
    }
}
