import FoundationEssentials

/// The JSON file that Google Takeout puts beside a picture.
struct Takeout {
    private struct Record: Decodable {
        struct Time: Decodable { let timestamp: String? }
        struct Spot: Decodable { let latitude: Double?, longitude: Double? }

        let photoTakenTime: Time?
        let description: String?
        let geoData: Spot?
    }

    private let record: Record

    init?(_ text: Data) {
        guard !text.isEmpty, let record = try? JSONDecoder().decode(Record.self, from: text) else {
            return nil
        }
        self.record = record
    }

    /// Not `creationTime`, which is when it was uploaded.
    var date: PhotoDate? {
        record.photoTakenTime?.timestamp.flatMap { Int($0) }.flatMap {
            PhotoDate(utc: $0, source: .takeout)
        }
    }

    var caption: String? { record.description?.unlessBlank }

    var coordinates: Coordinates? {
        Coordinates(latitude: record.geoData?.latitude, longitude: record.geoData?.longitude)
    }
}
