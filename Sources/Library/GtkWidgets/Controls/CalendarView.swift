import CGtk

/// A month's days to pick from.
package final class CalendarView: Widget {
    /// Months count from 1.
    package typealias Day = (year: Int, month: Int, day: Int)

    /// Called when the user picks a day, but not when they only turn to another month.
    package var pickHandler: ((Day) -> Void)?
    private var isTurningPage: Bool = false

    package init(name: String) {
        super.init(wrapping: gtk_calendar_new())
        accessibleName = name
        // GTK reports a turned page as a picked day too. A click on a neighbouring month's day
        // reports twice: once for the page, then for the day.
        connect("month-changed") { [weak self] in self?.isTurningPage = true }
        connect("day-selected") { [weak self] in
            guard let self else { return }
            let isPick: Bool = !isTurningPage && !isBeingSet
            isTurningPage = false
            if isPick, let day { pickHandler?(day) }
        }
    }

    /// The marked day. With none, the month on show stays.
    package var day: Day? {
        get {
            var (year, month, day): (guint, guint, guint) = (0, 0, 0)
            gtk_calendar_get_date(cast(), &year, &month, &day)
            return day == 0 ? nil : (Int(year), Int(month) + 1, Int(day))
        }
        set {
            setting {
                if let newValue {
                    gtk_calendar_select_month(
                        cast(), guint(newValue.month - 1), guint(newValue.year))
                }
                gtk_calendar_select_day(cast(), guint(newValue?.day ?? 0))
            }
        }
    }

    override func didDestroy() { pickHandler = nil }
}
