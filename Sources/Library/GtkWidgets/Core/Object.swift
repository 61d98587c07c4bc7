import CGtk

/// The owner of one reference to a GObject. A program starts from its subclass ``Widget``.
@MainActor
open class Object {
    /// The wrapped object, valid for as long as this wrapper lives.
    package var objectPointer: UnsafeMutablePointer<GObject> { reference.object }

    private let reference: Reference

    /// True while a setter runs, so that the signals it causes are not taken for the user's doing.
    package private(set) var isBeingSet: Bool = false

    /// Takes over a reference that the caller owns, as `…_new` returns.
    package init(taking object: UnsafeMutableRawPointer) { reference = Reference(taking: object) }

    /// Adds a reference, or sinks a floating one, and stays alive while GTK holds the object.
    package init(sharing object: UnsafeMutableRawPointer) {
        reference = Reference(taking: g_object_ref_sink(object))
        reference.keepAlive(self)
    }

    /// The object as whichever C type a GTK function asks for. A debug build checks the type.
    package func cast<Instance>() -> UnsafeMutablePointer<Instance> {
        UnsafeMutableRawPointer(objectPointer).cast()
    }

    /// The object as a C type that Swift can't see into, such as an interface.
    package var opaque: OpaquePointer { OpaquePointer(objectPointer) }

    package func isInstance(of type: GType) -> Bool {
        g_type_check_instance_is_a(cast(), type) != 0
    }

    /// Runs `change` with `isBeingSet` on.
    package func setting(_ change: () -> Void) {
        let wasBeingSet: Bool = isBeingSet
        isBeingSet = true
        change()
        isBeingSet = wasBeingSet
    }
}
