import TaskCore

/// A word of a todo.txt line that is not part of the title.
enum TodoTxtToken {
    case project(Substring)
    case context(Substring)
    case due(Substring)
    case priority(Priority)
    case repeats(Substring)
    case threshold(Substring)
    case list(Substring)
    case own(OwnField.Value)

    static let listKey: String = "rowan-list"

    init?(_ word: Substring) {
        if let name = word.after("+"), Self.isName(name) {
            self = .project(name)
        } else if let name = word.after("@"), Self.isName(name) {
            self = .context(name)
        } else if let colon = word.utf8.prefix(11).firstIndex(of: UInt8(ascii: ":")) {
            let value: Substring = Substring(word.utf8[colon...].dropFirst())
            let key: String = Substring(word.utf8[..<colon]).lowercased()
            switch key {
            case "due" where !value.isEmpty: self = .due(value)
            case "rec" where value.utf8.contains(where: \.isDigit): self = .repeats(value)
            case "t" where value.utf8.first?.isDigit == true: self = .threshold(value)
            case Self.listKey where !value.isEmpty: self = .list(value)
            case "pri":
                guard let priority = Priority(letter: value.uppercased()[...]) else { return nil }
                self = .priority(priority)
            default:
                guard let own = OwnField(rawValue: key)?.value(of: value.swapping(",", for: " "))
                else { return nil }
                self = .own(own)
            }
        } else {
            return nil
        }
    }

    /// The words for Rowan's own fields. A comma stands for a space, and a lead needs no “before”.
    static func ownWords(of task: TaskRecord) -> [String] {
        OwnField.allCases.flatMap { field in
            field.texts(of: task).map {
                field.rawValue + ":" + $0.replacing(" before", with: "").swapping(" ", for: ",")
            }
        }
    }

    /// Whether a word of a title is written with a backslash before it. One that already has
    /// backslashes gets another, so that removing one always gives back the original.
    static func needsEscape(_ word: Substring) -> Bool {
        TodoTxtToken(Substring(word.utf8.drop { $0 == .backslash })) != nil
    }

    /// Spaces become underscores, and real underscores get a backslash. Any other white space,
    /// which would end the word too, is spelled as in `\u3000`.
    static func project(forSection name: String) -> String {
        let escaped: String = name.swapping("\\", for: "\\\\").swapping("_", for: "\\_")
        let word: String = escaped.unicodeScalars.reduce(into: "") { word, scalar in
            guard scalar.isSpace else { return word.unicodeScalars.append(scalar) }
            word +=
                scalar == " " ? "_" : "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()
        }
        return isName(word[...]) ? "+" + word : "+\\" + word
    }

    static func section(forProject name: Substring) -> String {
        var bytes: [UInt8] = []
        var rest: Substring.UTF8View = name.utf8
        while let byte = rest.popFirst() {
            if byte == .backslash, let next = rest.first, next == .backslash || isPunctuation(next)
            {
                bytes.append(rest.removeFirst())
            } else if byte == .backslash, let space = spelledSpace(opening: rest) {
                bytes += space.utf8
                rest = rest.dropFirst(5)
            } else {
                bytes.append(byte == UInt8(ascii: "_") ? .space : byte)
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private static func spelledSpace(opening text: Substring.UTF8View) -> Unicode.Scalar? {
        guard let digits = String(decoding: text.prefix(5), as: UTF8.self).after("u"),
            digits.count == 4, let value = UInt32(digits, radix: 16),
            let scalar = Unicode.Scalar(value), scalar.isSpace
        else { return nil }
        return scalar
    }

    private static func isName(_ name: Substring) -> Bool { !name.utf8.allSatisfy(isPunctuation) }

    private static func isPunctuation(_ byte: UInt8) -> Bool {
        byte < 0x80 && byte != .backslash && !byte.isDigit && !(97...122).contains(byte | 0x20)
    }
}

extension Priority {
    fileprivate init?(letter: Substring) {
        guard letter.utf8.count == 1, ("A"..."Z").contains(letter) else { return nil }
        self = letter == "A" ? .high : letter == "B" ? .medium : .low
    }

    /// Reads `(A)` to `(Z)`.
    init?(todoTxt word: Substring) {
        guard let rest = word.after("("), rest.last == ")" else { return nil }
        self.init(letter: rest.dropLast())
    }

    var todoTxtLetter: String? {
        switch self {
        case .high: "A"
        case .medium: "B"
        case .low: "C"
        case .none: nil
        }
    }
}
