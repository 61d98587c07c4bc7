import CGtk

/// Plain text, aligned to the side where text begins and shortened with “…” if space is short.
public final class Label: Widget {
    /// Makes a label that shows `text`.
    public init(_ text: String = "") {
        super.init(wrapping: gtk_label_new(text))
        gtk_label_set_xalign(cast(), 0)
        gtk_label_set_ellipsize(cast(), PANGO_ELLIPSIZE_END)
    }

    /// A label for the rows of a long list, which wraps to at most this many lines.
    package init(mostLines: Int) {
        super.init(wrapping: makeWidget(QuickLabel.type))
        gtk_label_set_xalign(cast(), 0)
        limitLines(to: mostLines)
    }

    /// The text, which is never read as markup.
    public var text: String {
        get { String(copying: gtk_label_get_text(cast())) ?? "" }
        set {
            guard
                gtk_label_get_use_markup(cast()) != 0
                    || !isSameText(gtk_label_get_text(cast()), newValue)
            else { return }
            gtk_label_set_text(cast(), newValue)
        }
    }

    /// Whether long text goes on in further lines, instead of being shortened.
    public var wraps: Bool {
        get { gtk_label_get_line_wrap(cast()) != 0 }
        set {
            gtk_label_set_line_wrap(cast(), gboolean(newValue))
            gtk_label_set_line_wrap_mode(cast(), PANGO_WRAP_WORD_CHAR)
            shortening = newValue ? .never : .atEnd
        }
    }

    /// Where the text sits inside the label; `fill` counts as `start`.
    public var textAlignment: Alignment = .start {
        didSet {
            let (position, justification): (Float, GtkJustification) =
                switch textAlignment {
                case .center: (0.5, GTK_JUSTIFY_CENTER)
                case .end: (1, GTK_JUSTIFY_RIGHT)
                default: (0, GTK_JUSTIFY_LEFT)
                }
            gtk_label_set_xalign(cast(), position)
            gtk_label_set_justify(cast(), justification)
        }
    }

    package enum Shortening { case never, atEnd, inMiddle }

    package var shortening: Shortening = .atEnd {
        didSet {
            let mode: PangoEllipsizeMode =
                switch shortening {
                case .never: PANGO_ELLIPSIZE_NONE
                case .atEnd: PANGO_ELLIPSIZE_END
                case .inMiddle: PANGO_ELLIPSIZE_MIDDLE
                }
            gtk_label_set_ellipsize(cast(), mode)
        }
    }

    /// Wraps the text, and shortens it after this many lines.
    package func limitLines(to count: Int) {
        wraps = true
        shortening = .atEnd
        gtk_label_set_lines(cast(), gint(count))
    }

    /// Limits the width that the label asks for; it can still be given more.
    package func limitWidth(characters: Int) {
        gtk_label_set_max_width_chars(cast(), gint(characters))
    }

    package var isSelectable: Bool {
        get { gtk_label_get_selectable(cast()) != 0 }
        set { gtk_label_set_selectable(cast(), gboolean(newValue)) }
    }
}
