@_exported import struct FoundationEssentials.IndexPath

extension IndexPath {
    /// The place of item number `item` in section number `section`, both counted from zero.
    public init(item: Int, section: Int) { self = [section, item] }

    /// Another spelling of ``init(item:section:)``.
    public init(row: Int, section: Int) { self.init(item: row, section: section) }

    /// The section's number.
    public var section: Int { self[0] }

    /// The item's number within its section.
    public var item: Int { self[1] }

    /// Another name for ``item``.
    public var row: Int { item }
}
