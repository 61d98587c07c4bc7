extension String {
    /// Short enough for a menu or a heading. Names of files often differ only at their ends.
    var shortenedInMiddle: String { count > 40 ? "\(prefix(19))…\(suffix(20))" : self }
}
