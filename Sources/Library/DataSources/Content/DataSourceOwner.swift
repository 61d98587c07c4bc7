/// A change of content that has yet to be made.
@MainActor
package struct Update {
    /// Set if the update replaces all of this source's content, so that older ones can be dropped.
    let replaces: ObjectIdentifier?
    /// Makes the change. Its argument lists the items that the view will ask about.
    let perform: (_ tracked: () -> [Position]) -> ContentChange
}

/// What a data source reports to: the engine, or the data source that it is a part of.
/// Index paths are those of the part.
@MainActor
package protocol DataSourceOwner: AnyObject {
    /// Whether a view shows this owner's parts.
    var isInView: Bool { get }

    func submit(_ update: Update, from source: DataSource)
    /// The part has gone to another owner.
    func letGo(of part: DataSource)
    func selectedItems(of part: DataSource) -> [IndexPath]
    /// Selects these items alone in the view.
    func select(_ items: [IndexPath], of part: DataSource)
}
