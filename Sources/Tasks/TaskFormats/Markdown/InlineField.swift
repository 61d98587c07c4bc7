import TaskCore

/// One of Rowan's own fields as Dataview writes any: `[time:: 09:30]`.
struct InlineField {
    private let field: OwnField
    private let afterName: Substring

    /// Nil unless `text`, which follows an opening bracket, starts with such a field's name.
    init?(after text: Substring.UnicodeScalarView) {
        for field in OwnField.allCases {
            guard let rest = Substring(text).after(field.rawValue)?.after("::") else { continue }
            (self.field, afterName) = (field, rest)
            return
        }
        return nil
    }

    /// With a space before each.
    static func text(of task: TaskRecord) -> String {
        OwnField.allCases.flatMap { field in
            field.texts(of: task).map { " [\(field.rawValue):: \($0)]" }
        }.joined()
    }

    /// Its value and where it ends; nil if it isn't closed or makes no sense.
    var content: (value: OwnField.Value, end: String.Index)? {
        let scalars: Substring.UnicodeScalarView = afterName.unicodeScalars
        guard let close = scalars.prefix(100).firstIndex(of: "]"),
            let value = field.value(of: Substring(scalars[..<close]).stripped)
        else { return nil }
        return (value, scalars.index(after: close))
    }
}
