/// What `rowan-decoder` is asked. Each request but `nextFrame` comes with the open file.
package struct DecoderRequest: Codable {
    package enum Job: Codable {
        case header
        case thumbnail
        case decode(DecodeOrder)
        /// Starts an animation, whose frames are then asked for one by one.
        case frames
        case nextFrame
    }

    package let job: Job
    package let format: PictureFormat
    package let stamp: FileStamp
}

/// What it says beside the pixels.
package struct DecoderAnswer: Codable {
    package var header: PictureHeader?
    package var isCutShort: Bool = false
    package var isPreview: Bool = false
    /// How long a frame stays.
    package var milliseconds: Int?

    package init() {}
}
