import CGtk

/// A value for a GObject property that has no setter of its own.
package enum PropertyValue {
    case flag(Bool)
    case number(Int)
    case text(String)

    func makeValue() -> GValue {
        var value: GValue = GValue()
        switch self {
        case .flag(let flag):
            g_value_init(&value, g_type_from_name("gboolean"))
            g_value_set_boolean(&value, gboolean(flag))
        case .number(let number):
            g_value_init(&value, g_type_from_name("gint"))
            g_value_set_int(&value, gint(number))
        case .text(let text):
            g_value_init(&value, g_type_from_name("gchararray"))
            g_value_set_string(&value, text)
        }
        return value
    }
}

extension Object {
    package func text(of property: String) -> String? {
        var value: GValue = PropertyValue.text("").makeValue()
        defer { g_value_unset(&value) }
        g_object_get_property(objectPointer, property, &value)
        return String(copying: g_value_get_string(&value))
    }

    package func flag(of property: String) -> Bool {
        var value: GValue = PropertyValue.flag(false).makeValue()
        g_object_get_property(objectPointer, property, &value)
        return g_value_get_boolean(&value) != 0
    }

    package func number(of property: String) -> Int {
        var value: GValue = PropertyValue.number(0).makeValue()
        g_object_get_property(objectPointer, property, &value)
        return Int(g_value_get_int(&value))
    }

    package func set(_ property: String, to new: PropertyValue) {
        var value: GValue = new.makeValue()
        g_object_set_property(objectPointer, property, &value)
        g_value_unset(&value)
    }
}

/// Makes a widget whose constructor is variadic, with one construct-only property.
@MainActor
func makeWidget(_ type: GType, _ property: String, _ new: PropertyValue) -> UnsafeMutablePointer<
    GtkWidget
> {
    var value: GValue = new.makeValue()
    defer { g_value_unset(&value) }
    return property.withCString {
        var name: UnsafePointer<CChar>? = $0
        return g_object_new_with_properties(type, 1, &name, &value).cast()
    }
}
