import FoundationEssentials
import TaskCore

/// What travels of a list beside its tasks. Nil is for what a server doesn't say.
struct ListLook: Codable, Equatable, Sendable {
    var name: String?
    var colour: String?
    /// The names in their order. Only here does a section without tasks travel.
    var sections: [String]?

    /// Its parts that differ from `old`, and nil for the others.
    func changes(from old: ListLook) -> ListLook {
        ListLook(
            name: name == old.name ? nil : name, colour: colour == old.colour ? nil : colour,
            sections: sections ?? [] == old.sections ?? [] ? nil : sections)
    }

    /// With the parts that `other` has in place of its own.
    func updated(with other: ListLook) -> ListLook {
        ListLook(
            name: other.name ?? name, colour: other.colour ?? colour,
            sections: other.sections ?? sections)
    }

    var isEmpty: Bool { self == ListLook() }
}

extension ListLook {
    init(of list: ListRecord, in directory: Directory) {
        self.init(
            name: list.name, colour: list.colour?.description,
            sections: directory.sections(in: list.id).filter { !$0.isHome }.map(\.name))
    }
}
