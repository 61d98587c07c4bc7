/// Finds a repeat among the words of a title. It takes fewer forms than `RepeatRule(text:)`,
/// so that the words around it keep their own meaning.
enum RepeatPhrase {
    static func last(in typed: [Substring]) -> (rule: RepeatRule, range: Range<Int>)? {
        for start in typed.indices.reversed() where typed[start].lowercased() == "every" {
            let words: [Substring] = typed[start...].prefix(12).map { $0.lowercased()[...] }
            for length in lengths(of: words).reversed() where length <= words.count {
                if let rule = RepeatRule(text: words.prefix(length).joined(separator: " ")),
                    !words[length - 1].hasSuffix(","), words[length - 1] != "and"
                {
                    return (rule, start..<start + length)
                }
            }
        }
        return nil
    }

    /// The numbers of words, rising, at which a phrase could end.
    private static func lengths(of words: [Substring]) -> [Int] {
        func word(_ index: Int) -> Substring { index < words.count ? words[index] : "" }
        func isWeekday(_ index: Int) -> Bool {
            Weekday(name: word(index).dropLast(word(index).hasSuffix(",") ? 1 : 0)) != nil
        }
        var end: Int = Int(word(1)) != nil || word(1) == "other" ? 3 : 2
        let unit: RepeatRule.Unit? = RepeatRule.Unit(rawValue: String(word(end - 1).singular))
        guard unit != nil || isWeekday(end - 1) || word(1) == "weekday" else { return [] }
        var found: [Int] = [end]
        while isWeekday(end - 1) {
            let next: Int = word(end) == "and" ? end + 1 : end
            guard next > end || word(end - 1).hasSuffix(","), isWeekday(next) else { break }
            end = next + 1
            found.append(end)
        }
        if unit == .month && word(end) == "on" && word(end + 1) == "the" {
            end += isWeekday(end + 3) || ["day", "weekday"].contains(word(end + 3)) ? 4 : 3
            found.append(end)
        }
        if word(end) == "when" && word(end + 1) == "done" { found.append(end + 2) }
        return found
    }
}
