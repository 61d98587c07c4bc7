/// The stock cell: an icon, a title and a subtitle, each shown only if it is set.
public final class TableViewCell: CollectionViewCell {
    private let icon: Image = Image(size: 24)
    private let titleLabel: Label = Label()
    private let subtitleLabel: Label = Label()

    /// The first line.
    public var title: String {
        get { titleLabel.text }
        set { titleLabel.text = newValue }
    }

    /// A dimmer second line.
    public var subtitle: String? {
        didSet {
            subtitleLabel.text = subtitle ?? ""
            subtitleLabel.isVisible = subtitle != nil
        }
    }

    /// The name of an icon in the desktop's theme.
    public var iconName: String? {
        didSet {
            icon.iconName = iconName
            icon.isVisible = iconName != nil
        }
    }

    /// The icon, beside the two lines.
    public override func makeContent() -> Widget {
        let lines: Box = Box(.vertical, spacing: 2, [titleLabel, subtitleLabel])
        lines.verticalAlignment = .center
        lines.expandsHorizontally = true
        subtitleLabel.setStyleClass("dim-label")
        prepareForReuse()
        return Box(.horizontal, spacing: 12, [icon, lines])
    }

    /// Empties all three.
    public override func prepareForReuse() { (title, subtitle, iconName) = ("", nil, nil) }
}
