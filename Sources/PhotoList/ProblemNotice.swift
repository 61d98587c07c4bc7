import GtkWidgets
import PhotoCore

/// Says, in a picture's place, why it cannot be shown. It is hidden while nothing is wrong.
final class ProblemNotice: Box {
    let label: Label = Label()

    init(iconSize: Int) {
        super.init(
            .vertical, spacing: 6,
            [Image(iconName: "dialog-warning-symbolic", size: iconSize), label])
        setStyleClass("problem")
        setMargin(6)
        verticalAlignment = .center
        label.wraps = true
        label.limitLines(to: 4)
        label.textAlignment = .center
        isVisible = false
    }

    var problem: PictureProblem? {
        didSet {
            guard problem != oldValue else { return }
            label.text = problem?.description ?? ""
            tooltip = problem?.description
            isVisible = problem != nil
        }
    }
}
