package enum Product {
    package static let id: String = "dev.rowan.Rowan"
    package static let version: String = "0.1.0"
}
