import PhotoCore
import PhotoMedia
import Platform

/// A picture as `photos list --json` prints it. What is unknown is null, never left out.
struct PhotoRecord: Encodable {
    private enum Key: CodingKey {
        case path, uri, name, width, height, taken, camera, bytes
        case kind, duration, date, dateSource, companions
        case rating, flag, label, caption, tags
    }

    let photo: Photo

    static func json(of photos: [Photo]) throws -> String.UTF8View {
        var array = JSONArray()
        for photo in photos { try array.append(PhotoRecord(photo: photo)) }
        return (array.text + "\n").utf8
    }

    func encode(to encoder: any Encoder) throws {
        var fields: KeyedEncodingContainer<Key> = encoder.container(keyedBy: Key.self)
        try fields.encode(photo.path.description, forKey: .path)
        try fields.encode(photo.path.uri, forKey: .uri)
        try fields.encode(photo.path.displayName, forKey: .name)
        try fields.encode(photo.metadata?.shownSize?.width, forKey: .width)
        try fields.encode(photo.metadata?.shownSize?.height, forKey: .height)
        try fields.encode(photo.metadata?.taken?.description, forKey: .taken)
        try fields.encode(photo.metadata?.camera, forKey: .camera)
        try fields.encode(photo.stamp.size, forKey: .bytes)
        try fields.encode(photo.kind.rawValue, forKey: .kind)
        try fields.encode(photo.metadata?.duration, forKey: .duration)
        try fields.encode(photo.date.description, forKey: .date)
        try fields.encode(photo.dating.source.key, forKey: .dateSource)
        try fields.encode(photo.companions.map(\.description), forKey: .companions)
        try fields.encode(photo.marks.rating, forKey: .rating)
        try fields.encode(photo.marks.flag?.rawValue, forKey: .flag)
        try fields.encode(photo.marks.label, forKey: .label)
        try fields.encode(photo.marks.caption, forKey: .caption)
        try fields.encode(photo.marks.tags.map(\.description), forKey: .tags)
    }
}
