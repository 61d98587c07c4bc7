import TaskCore

/// A date as people and spreadsheets spell it. A time of day after it is ignored.
enum WrittenDate: Equatable {
    case certain(Day)

    /// Numbers between slashes or hyphens, with the year last. At least one reading exists.
    case ordered(dayFirst: Day?, monthFirst: Day?)

    /// It has no year, or is a word such as "tomorrow", so it was counted from today.
    case relative(Day)

    /// The day, if there is no doubt about it.
    static func day(_ text: some StringProtocol) -> Day? {
        if let day = Day(iso: text) { return day }
        switch WrittenDate(String(text), today: nil) {
        case .certain(let day): return day
        case .ordered(let first?, let second?): return first == second ? first : nil
        case .ordered(let first, let second): return first ?? second
        default: return nil
        }
    }

    /// With `today`, the text is known to be meant as a date, so looser spellings count too.
    init?(_ text: String, today: Day?) {
        guard text.utf8.count < 80 else { return nil }
        if let day = Day(iso: text) ?? Self.localDay(ofUTC: text) {
            self = .certain(day)
            return
        }
        let date: Substring = Self.withoutTime(text.keyword)
        let digits: [Substring] = date.pieces { !("0"..."9").contains($0) }
        let numbers: [Int] = digits.compactMap { $0.count <= 10 ? Int($0) : nil }
        let words: [Substring] = date.pieces { !$0.properties.isAlphabetic }
            .filter { !Self.fillers.contains($0) }
        guard numbers.count == digits.count else { return nil }
        if digits.isEmpty {
            guard let today, words.count == 1, let day = Self.day(called: words[0], today) else {
                return nil
            }
            self = .relative(day)
            return
        }
        // "mar" is both March and Tuesday, and "sat" is neither, so the last month's name counts.
        let month: Int? = words.compactMap(Self.month).last
        guard words.allSatisfy({ Self.month($0) != nil || Self.weekday($0) != nil }),
            words.count(where: { Self.month($0) != nil }) <= 1
        else { return nil }
        let yearLeads: Bool = digits[0].count == 4
        let year: Int = Self.year(digits[digits.count - 1])
        var found: Day?
        switch (month, numbers.count) {
        case (let month?, 2):
            found = Day(
                year: yearLeads ? numbers[0] : year, month: month, day: numbers[yearLeads ? 1 : 0])
        case (let month?, 1):
            guard let day = today?.upcoming(month: month, day: numbers[0]) else { return nil }
            self = .relative(day)
            return
        case (nil, 3) where yearLeads:
            found = Day(year: numbers[0], month: numbers[1], day: numbers[2])
        case (nil, 3):
            found = Day(year: year, month: numbers[1], day: numbers[0])
            if date.contains("/") || date.contains("-") {
                let monthFirst: Day? = Day(year: year, month: numbers[0], day: numbers[1])
                guard found != nil || monthFirst != nil else { return nil }
                self = .ordered(dayFirst: found, monthFirst: monthFirst)
                return
            }
        case (nil, 1...2) where today != nil && digits[0].count == 8:
            found = Day(digits: numbers[0])
        case (nil, 1...2) where today != nil && (25_569..<73_051).contains(numbers[0]):
            // A spreadsheet's serial number for a day from 1970 to 2099.
            found = Day(number: numbers[0] - 25_569)
        default: break
        }
        guard let found else { return nil }
        self = .certain(found)
    }

    private static let fillers: Set<Substring> = [
        "st", "nd", "rd", "th", "er", "of", "the", "at", "on", "de", "t", "年", "月", "日", "년", "월",
        "일",
    ]

    /// German, French, Spanish, Italian, Dutch and Portuguese, where they differ from English.
    private static let foreignMonths: [Substring: Int] = [
        "januar jän janvier janv enero ene gennaio gen januari janeiro",
        "februar février févr fév febrero febbraio februari fevereiro fev",
        "märz mär mrz mars marzo maart mrt março", "avril avr abril abr aprile",
        "mai mayo maggio mag mei maio", "juni juin junio giugno giu junho",
        "juli juillet juil julio luglio lug julho", "août agosto ago augustus",
        "septembre septiembre settembre set setembro",
        "oktober okt octobre octubre ottobre ott outubro out",
        "novembre noviembre novembro", "dezember dez décembre déc diciembre dic dicembre dezembro",
    ].enumerated().reduce(into: [:]) { months, names in
        for name in names.element.words { months[name] = names.offset + 1 }
    }

    private static func month(_ word: Substring) -> Int? {
        Day.month(named: word) ?? foreignMonths[word]
    }

    private static func weekday(_ word: Substring) -> Weekday? {
        Weekday.allCases.first { word.count >= 3 && $0.name.hasPrefix(word) }
    }

    /// 0, which no day has, unless it is written with two or four digits.
    private static func year(_ digits: Substring) -> Int {
        let number: Int = Int(digits) ?? 0
        if digits.count == 2 { return number + (number < 70 ? 2000 : 1900) }
        return digits.count == 4 ? number : 0
    }

    private static func day(called word: Substring, _ today: Day) -> Day? {
        let offsets: [Substring: Int] = ["yesterday": -1, "today": 0, "tomorrow": 1]
        return offsets[word].map(today.adding(days:)) ?? weekday(word).map(today.next)
    }

    /// Whether a date is followed by a time other than midnight, as `09:30`, `9am` or `T093000`.
    static func hasTime(_ text: String) -> Bool {
        let keyword: String = text.keyword
        var time: Substring = keyword[withoutTime(keyword).endIndex...]
        if let compact = keyword.split(separator: ":").last,
            compact.prefix(8).allSatisfy(\.isNumber), compact.dropFirst(8).first == "t"
        {
            time = compact.dropFirst(9)
        }
        let clock: Substring = time.prefix { $0.isNumber || $0 == ":" }
        return clock.contains { $0 != "0" && $0 != ":" }
    }

    static func withoutTime(_ text: String) -> Substring {
        let isHour: Bool = text.hasSuffix("am") || text.hasSuffix("pm")
        guard let end = text.firstIndex(of: ":") ?? (isHour ? text.dropLast(2).endIndex : nil)
        else {
            return text[...]
        }
        var date: Substring = text[..<end]
        if date.last == " " { date.removeLast() }
        guard date.last?.isNumber == true else { return text[...] }
        while date.last?.isNumber == true { date.removeLast() }
        return date
    }

    /// Programs store a local due time in UTC; midnight there is how they write a plain day.
    private static func localDay(ofUTC text: String) -> Day? {
        guard ["Z", "+0000", "+00:00"].contains(where: text.hasSuffix),
            let moment = Timestamp(iso: text), moment.milliseconds % 86_400_000 != 0
        else { return nil }
        return moment.localDay.validated
    }
}
