/// Reads due dates in everyday English, such as `tomorrow`, `in 3 weeks` or `Mar 5`.
package enum DatePhrase {
    /// The day that all of `text` names.
    package static func day(_ text: String, today: Day) -> Day? {
        let words: [Substring] = text.split(whereSeparator: \.isWhitespace)
        return ending(words, today: today).flatMap { $0.length == words.count ? $0.day : nil }
    }

    /// The date that `words` end in, and how many words it takes with its `on`, `by` or `due`.
    static func ending(_ typed: [Substring], today: Day) -> (day: Day, length: Int)? {
        let words: [String] = typed.map { $0.lowercased() }
        for length in [3, 2, 1] where length <= words.count {
            guard let day = day(of: Array(words.suffix(length)), today), day <= .latest else {
                continue
            }
            var lead: ArraySlice<String> = words.dropLast(length)
            if lead.last == "on" || lead.last == "by" { lead.removeLast() }
            if lead.last == "due" { lead.removeLast() }
            return (day, words.count - lead.count)
        }
        return nil
    }

    private static func day(of words: [String], _ today: Day) -> Day? {
        if words.count == 1 {
            if words[0] == "today" { return today }
            if words[0] == "tomorrow" { return today.adding(days: 1) }
            return Weekday(name: words[0]).map(today.next) ?? Day(iso: words[0])
        }
        if words.count == 3 && words[0] == "in" {
            guard let count = number(words[1][...]) else { return nil }
            switch RepeatRule.Unit(rawValue: String(words[2][...].singular)) {
            case .day: return today.adding(days: count)
            case .week: return today.adding(days: 7 * count)
            case .month: return today.adding(months: count)
            case .year: return today.adding(months: 12 * count)
            case nil: return nil
            }
        }
        let hasYear: Bool = words.count == 3
        let second: Substring = words[1].dropLast(hasYear && words[1].hasSuffix(",") ? 1 : 0)
        guard
            let (month, day) = monthAndDay(words[0][...], second)
                ?? monthAndDay(second, words[0][...])
        else { return nil }
        if hasYear {
            guard let year = number(words[2][...]), year >= 1970 else { return nil }
            return Day(year: year, month: month, day: day)
        }
        return today.upcoming(month: month, day: day)
    }

    private static func monthAndDay(_ name: Substring, _ digits: Substring) -> (Int, Int)? {
        let ending: Int = ["st", "nd", "rd", "th"].contains(digits.suffix(2)) ? 2 : 0
        guard let month = Day.month(named: name), let day = number(digits.dropLast(ending)) else {
            return nil
        }
        return (month, day)
    }

    private static func number(_ word: Substring) -> Int? {
        word.count <= 4 && word.first?.isNumber == true ? Int(word) : nil
    }
}
