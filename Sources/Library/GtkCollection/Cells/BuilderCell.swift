import CGtk

/// A cell whose widgets come from a GtkBuilder `.ui` description.
///
/// The object with the id `content` becomes the cell's content. A description that can't be read,
/// or that lacks an object asked for, is a programmer's mistake and stops with a sentence.
open class BuilderCell: CollectionViewCell {
    /// Where a description is.
    public struct Source: Sendable {
        let text: String
        let isPath: Bool

        /// In the file at `path`.
        public static func file(_ path: String) -> Source { Source(text: path, isPath: true) }

        /// In `xml` itself.
        public static func text(_ xml: String) -> Source { Source(text: xml, isPath: false) }
    }

    /// The description. Every subclass overrides this.
    open class var source: Source { preconditionFailure("\(self) must override `source`.") }

    private lazy var builder: Object = Self.load()

    /// The object with the id `content`.
    open override func makeContent() -> Widget {
        let content: Widget = widget("content")
        content.isVisible = true
        return content
    }

    /// The widget with this id.
    public final func widget(_ id: String) -> Widget {
        let pointer: UnsafeMutablePointer<GtkWidget> = find(id, type: gtk_widget_get_type())
        return Widget.wrapper(of: pointer) ?? Widget(wrapping: pointer)
    }

    /// Sets the plain text of the GtkLabel with this id.
    public final func setText(_ text: String, of id: String) {
        gtk_label_set_text(find(id, type: gtk_label_get_type()), text)
    }

    /// Calls `handler` when the GtkButton with this id is clicked. Call it once, in `makeContent`.
    public final func onClick(of id: String, _ handler: @escaping () -> Void) {
        let _: UnsafeMutablePointer<GtkButton> = find(id, type: gtk_button_get_type())
        widget(id).connect("clicked", handler)
    }

    private func find<Instance>(_ id: String, type: GType) -> UnsafeMutablePointer<Instance> {
        guard
            let object: UnsafeMutablePointer<GObject> = gtk_builder_get_object(builder.cast(), id),
            g_type_check_instance_is_a(object.cast(), type) != 0
        else {
            let kind: String = String(cString: g_type_name(type))
            preconditionFailure("\(Self.self)'s description has no \(kind) with the id “\(id)”.")
        }
        return object.cast()
    }

    private static func load() -> Object {
        let builder: Object = Object(taking: gtk_builder_new())
        let source: Source = source
        var error: UnsafeMutablePointer<GError>?
        if source.isPath {
            gtk_builder_add_from_file(builder.cast(), source.text, &error)
        } else {
            gtk_builder_add_from_string(
                builder.cast(), source.text, gsize(source.text.utf8.count), &error)
        }
        if let error {
            preconditionFailure(
                "\(self)'s description can't be read: \(String(cString: error.pointee.message))")
        }
        return builder
    }
}
