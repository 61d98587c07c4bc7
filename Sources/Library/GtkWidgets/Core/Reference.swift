import CGtk

/// One counted reference to a GObject, given up on the main actor when its wrapper goes.
///
/// It can become a toggle reference. GObject then says when others hold the object too, and for
/// just that time the wrapper is retained: it lives as long as either Swift or GTK needs it.
@MainActor
final class Reference {
    @MainActor
    private final class Link {
        weak var wrapper: Object?
        var retainedWrapper: Object?
    }

    private static let linkKey: GQuark = g_quark_from_string("rowan-wrapper")
    private static let toggle: GToggleNotify = { data, _, isLast in
        let address: UInt = UInt(bitPattern: data)
        MainActor.assumeIsolated {
            guard let data = UnsafeRawPointer(bitPattern: address) else { return }
            let link: Link = Unmanaged.fromOpaque(data).takeUnretainedValue()
            // The wrapper is let go after the assignment, as its end frees the link.
            let previous: Object? = link.retainedWrapper
            link.retainedWrapper = isLast == 0 ? link.wrapper : nil
            withExtendedLifetime((link, previous)) {}
        }
    }

    nonisolated(unsafe) let object: UnsafeMutablePointer<GObject>
    private var link: Link?

    init(taking object: UnsafeMutableRawPointer) {
        self.object = object.assumingMemoryBound(to: GObject.self)
    }

    static func wrapper(of object: UnsafeMutableRawPointer) -> Object? {
        g_object_get_qdata(object.assumingMemoryBound(to: GObject.self), linkKey).flatMap {
            Unmanaged<Link>.fromOpaque($0).takeUnretainedValue().wrapper
        }
    }

    func keepAlive(_ wrapper: Object) {
        // Two toggle references would hold each other for ever, so a second wrapper stays plain.
        guard g_object_get_qdata(object, Self.linkKey) == nil else { return }
        let link: Link = Link()
        link.wrapper = wrapper
        link.retainedWrapper = wrapper
        self.link = link
        let data: UnsafeMutableRawPointer = Unmanaged.passUnretained(link).toOpaque()
        g_object_set_qdata(object, Self.linkKey, data)
        g_object_add_toggle_ref(object, Self.toggle, data)
        g_object_unref(object)
    }

    deinit {
        nonisolated(unsafe) let object: UnsafeMutablePointer<GObject> = self.object
        MainQueue.perform { [link] in
            guard let link else { return g_object_unref(object) }
            g_object_set_qdata(object, Self.linkKey, nil)
            g_object_remove_toggle_ref(
                object, Self.toggle, Unmanaged.passUnretained(link).toOpaque())
        }
    }
}
