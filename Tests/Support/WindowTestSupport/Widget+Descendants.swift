import CGtk
import GtkWidgets

extension Widget {
    /// Every widget inside this one that has a wrapper, those of a title bar included.
    package var descendants: [Widget] { Self.descendants(of: pointer) }

    private static func descendants(of parent: UnsafeMutablePointer<GtkWidget>) -> [Widget] {
        guard g_type_check_instance_is_a(parent.cast(), gtk_container_get_type()) != 0 else {
            return []
        }
        var children: [UnsafeMutablePointer<GtkWidget>?] = []
        withUnsafeMutablePointer(to: &children) {
            gtk_container_forall(
                parent.cast(),
                { child, list in
                    list?.assumingMemoryBound(to: [UnsafeMutablePointer<GtkWidget>?].self).pointee
                        .append(child)
                }, $0)
        }
        return children.compactMap { $0 }.flatMap {
            [wrapper(of: $0)].compactMap { $0 } + descendants(of: $0)
        }
    }
}
