import Platform

/// A spot on the earth, in degrees north and east.
package struct Coordinates: Equatable, Sendable, Codable {
    package let latitude: Double
    package let longitude: Double

    /// Nil also for two zeros, which is what a camera with no fix writes.
    package init?(latitude: Double?, longitude: Double?) {
        guard let latitude, let longitude, abs(latitude) <= 90, abs(longitude) <= 180,
            latitude != 0 || longitude != 0
        else { return nil }
        self.latitude = latitude
        self.longitude = longitude
    }

    /// Reads ISO 6709 as phones write it in videos: `+51.4169-000.0806/`, perhaps with a height.
    package init?(iso6709 text: String) {
        let signs: [Double] = text.filter("+-".contains).map { $0 == "-" ? -1 : 1 }
        let numbers: [Double?] = zip(signs, text.split(whereSeparator: "+-/".contains)).map {
            sign, digits in Double(digits).map { sign * $0 }
        }
        guard numbers.count >= 2 else { return nil }
        self.init(latitude: numbers[0], longitude: numbers[1])
    }

    /// From degrees, and then any minutes and seconds.
    static func degrees(_ parts: [Double], isNegative: Bool) -> Double {
        parts.reversed().reduce(0) { $0 / 60 + $1 } * (isNegative ? -1 : 1)
    }

    /// Such as “51.41690° N, 0.08060° W”.
    package var text: String {
        let (north, east): (String, String) = (
            Self.digits(abs(latitude)), Self.digits(abs(longitude))
        )
        return (latitude < 0 ? tr("%s° S", north) : tr("%s° N", north)) + ", "
            + (longitude < 0 ? tr("%s° W", east) : tr("%s° E", east))
    }

    /// What a map program opens, by RFC 5870.
    package var uri: String { "geo:\(Self.digits(latitude)),\(Self.digits(longitude))" }

    /// For a desktop that has no map program.
    package var webAddress: String {
        "https://www.openstreetmap.org/?mlat=\(Self.digits(latitude))&mlon=\(Self.digits(longitude))&zoom=15"
    }

    /// To about a metre, with a point in any language.
    private static func digits(_ degrees: Double) -> String {
        let units = Int((abs(degrees) * 100_000).rounded())
        return (degrees < 0 ? "-" : "") + "\(units / 100_000)."
            + String(units % 100_000 + 100_000).dropFirst()
    }
}
