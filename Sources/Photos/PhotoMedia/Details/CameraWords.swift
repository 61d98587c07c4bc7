/// How a camera and its settings are written.
package enum CameraWords {
    /// The maker and the model, without the maker twice.
    package static func name(maker: String?, model: String?) -> String? {
        guard let model else { return maker }
        guard let brand: Substring = maker?.split(separator: " ").first,
            !model.lowercased().hasPrefix(brand.lowercased())
        else { return model }
        return "\(brand) \(model)"
    }

    /// Such as “1/160 s · f/7.1 · ISO 100 · 135 mm”, which breaks only between its parts.
    package static func exposure(
        seconds: Double?, aperture: Double?, iso: Double?, focalLength: Double?
    ) -> String? {
        let parts: [String] = [
            known(seconds).map {
                $0 < 0.3 ? "1/\(Int((1 / $0).rounded()))\u{A0}s" : "\(short($0))\u{A0}s"
            },
            known(aperture).map { "f/\(short($0))" },
            known(iso).map { "ISO\u{A0}\(short($0))" },
            known(focalLength).map { "\(short($0))\u{A0}mm" },
        ].compactMap { $0 }
        return parts.isEmpty ? nil : parts.joined(separator: " · ")
    }

    /// Such as “0:07” or “1:02:03”.
    package static func duration(_ seconds: Int) -> String {
        func padded(_ number: Int) -> Substring { String(number + 100).dropFirst() }
        let minutes: String =
            seconds < 3600 ? "\(seconds / 60)" : "\(seconds / 3600):\(padded(seconds / 60 % 60))"
        return "\(minutes):\(padded(seconds % 60))"
    }

    private static func known(_ value: Double?) -> Double? {
        value.flatMap { (1e-7...1e7).contains($0) ? $0 : nil }
    }

    private static func short(_ value: Double) -> String {
        let tenths = Int((value * 10).rounded())
        return tenths % 10 == 0 ? "\(tenths / 10)" : "\(tenths / 10).\(tenths % 10)"
    }
}
