import Platform
import TaskCore

extension Priority {
    var title: String {
        switch self {
        case .high: tr("High")
        case .medium: tr("Medium")
        case .low: tr("Low")
        case .none: tr("None")
        }
    }

    var longTitle: String {
        switch self {
        case .high: tr("High priority")
        case .medium: tr("Medium priority")
        case .low: tr("Low priority")
        case .none: tr("No priority")
        }
    }
}

extension GroupHeader {
    var title: String {
        switch id {
        case .section, .all: sectionName ?? ""
        case .priority(let priority): priority.longTitle
        case .due(.overdue): tr("Overdue")
        case .due(.today): tr("Today")
        case .due(.tomorrow): tr("Tomorrow")
        case .due(.thisWeek): tr("This week")
        case .due(.later): tr("Later")
        case .due(.undated): tr("No date")
        }
    }
}

extension RepeatRule {
    /// The text with a sentence's capitals.
    var title: String {
        text.split(separator: " ").map { word in
            let bare: Substring = word.prefix { $0 != "," }
            let isCapital: Bool =
                bare == "every" || Weekday(name: bare) != nil || Day.month(named: bare) != nil
            return isCapital ? word.prefix(1).uppercased() + word.dropFirst() : String(word)
        }.joined(separator: " ")
    }
}
