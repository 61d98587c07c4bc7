import CGtk

/// Registers a subclass of a GTK widget, for a layout that signals can't give.
///
/// `override` gets the new class. Its functions find their state in the widget's wrapper.
func registerSubclass(of parent: GType, named name: String, override: GClassInitFunc) -> GType {
    var query: GTypeQuery = GTypeQuery()
    g_type_query(parent, &query)
    return g_type_register_static_simple(
        parent, name, query.class_size, override, query.instance_size, nil, GTypeFlags(0))
}

/// The class whose functions a widget of such a subclass has overridden.
func inheritedClass(of widget: UnsafeMutablePointer<GtkWidget>?) -> UnsafeMutablePointer<
    GtkWidgetClass
>? {
    g_type_class_peek_parent(widget?.pointee.parent_instance.g_type_instance.g_class)?
        .assumingMemoryBound(to: GtkWidgetClass.self)
}

/// Makes a widget of a type that has no constructor.
@MainActor
func makeWidget(_ type: GType) -> UnsafeMutablePointer<GtkWidget> {
    g_object_new_with_properties(type, 0, nil, nil).cast()
}
