import FoundationEssentials
import PhotoCore
import PhotoMedia

/// A picture as `photos list --json` prints it. What is unknown is null, never left out.
struct PhotoRecord: Encodable {
    private enum Key: CodingKey { case path, uri, name, width, height, taken, camera, bytes }

    let photo: Photo

    static func json(of photos: [Photo]) throws -> Data {
        let encoder: JSONEncoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return (photos.isEmpty ? Data("[]".utf8) : try encoder.encode(photos.map(Self.init))) + [10]
    }

    func encode(to encoder: any Encoder) throws {
        var fields: KeyedEncodingContainer<Key> = encoder.container(keyedBy: Key.self)
        try fields.encode(photo.path.description, forKey: .path)
        try fields.encode(photo.path.uri, forKey: .uri)
        try fields.encode(photo.path.displayName, forKey: .name)
        try fields.encode(photo.metadata?.size?.width, forKey: .width)
        try fields.encode(photo.metadata?.size?.height, forKey: .height)
        try fields.encode(photo.metadata?.taken?.description, forKey: .taken)
        try fields.encode(photo.metadata?.camera, forKey: .camera)
        try fields.encode(photo.stamp.size, forKey: .bytes)
    }
}
