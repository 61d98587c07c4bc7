import CGStreamer
import PhotoMedia
import Platform

/// One GStreamer `playbin`. It plays the sound, and keeps each frame until that is due.
final class Pipeline {
    enum News {
        case ended
        /// A decoder or another part that is not installed, by GStreamer's name for it.
        case lacks(String, isForSound: Bool)
        case failed(String)
    }

    private typealias Element = UnsafeMutablePointer<GstElement>

    private static let frameMaking: String =
        "videoscale add-borders=false ! capsfilter name=size ! videoconvert ! "
        + "appsink name=sink caps=video/x-raw,format=RGBA max-buffers=1 drop=true qos=true max-lateness=40000000"

    private let playbin: Element
    private let sizer: Element
    private let sink: Element
    private let bus: UnsafeMutablePointer<GstBus>
    private var state: GstState = GST_STATE_NULL

    /// It lasts as long as the program.
    init(descriptor: Int32) throws(PictureProblem) {
        gst_init(nil, nil)
        guard let playbin: Element = gst_element_factory_make("playbin", nil),
            let frames: Element = gst_parse_bin_from_description(Self.frameMaking, 1, nil),
            let sizer: Element = rowan_child(frames, "size"),
            let sink: Element = rowan_child(frames, "sink")
        else { throw .unsupported(tr("Install %s to play videos", "gstreamer1.0-plugins-base")) }
        (self.playbin, self.sizer, self.sink, bus) = (
            playbin, sizer, sink, gst_element_get_bus(playbin)
        )
        rowan_set_element(playbin, "video-sink", frames)
        Self.set("flags", of: playbin, to: "video+audio+soft-volume+deinterlace")
        Self.set("uri", of: playbin, to: "file:///proc/self/fd/\(descriptor)")
    }

    var frameSize = PixelSize(0, 0) {
        didSet {
            guard frameSize != oldValue else { return }
            Self.set(
                "caps", of: sizer,
                to:
                    "video/x-raw,width=\(frameSize.width),height=\(frameSize.height),pixel-aspect-ratio=1/1"
            )
        }
    }

    var isMuted: Bool = false {
        didSet { if isMuted != oldValue { Self.set("mute", of: playbin, to: String(isMuted)) } }
    }

    /// In seconds.
    var position: Double? {
        var nanoseconds: gint64 = 0
        return gst_element_query_position(playbin, GST_FORMAT_TIME, &nanoseconds) == 0
            ? nil : Double(nanoseconds) / 1e9
    }

    func setPlaying(_ isPlaying: Bool) {
        let wanted: GstState = isPlaying ? GST_STATE_PLAYING : GST_STATE_PAUSED
        if exchange(&state, with: wanted) != wanted { gst_element_set_state(playbin, wanted) }
    }

    /// Says whether the file allows it.
    func seek(to seconds: Double) -> Bool {
        let flags = GstSeekFlags(GST_SEEK_FLAG_FLUSH.rawValue | GST_SEEK_FLAG_ACCURATE.rawValue)
        return gst_element_seek_simple(playbin, GST_FORMAT_TIME, flags, gint64(seconds * 1e9)) != 0
    }

    /// Nil if none is due within a twentieth of a second.
    func nextFrame(isPaused: Bool) -> Pixbuf? {
        let wait: Duration = .milliseconds(50)
        guard
            let sample: OpaquePointer = rowan_pull_frame(
                sink, isPaused ? 1 : 0, GstClockTime(wait / .nanoseconds(1)))
        else {
            // Once the picture has ended, the sink no longer waits, though the sound may go on.
            g_usleep(5000)
            return nil
        }
        defer { gst_sample_unref(sample) }
        let layout = gst_caps_get_structure(gst_sample_get_caps(sample), 0)
        var (width, height): (gint, gint) = (0, 0)
        gst_structure_get_int(layout, "width", &width)
        gst_structure_get_int(layout, "height", &height)
        guard let frame = Pixbuf(size: PixelSize(Int(width), Int(height)), hasAlpha: true) else {
            return nil
        }
        let count = gsize(frame.bytes.count)
        return gst_buffer_extract(gst_sample_get_buffer(sample), 0, frame.row(0), count) == count
            ? frame : nil
    }

    func nextNews() -> News? {
        while let message: UnsafeMutablePointer<GstMessage> = gst_bus_pop(bus) {
            defer { gst_message_unref(message) }
            switch message.pointee.type {
            case GST_MESSAGE_EOS: return .ended
            case GST_MESSAGE_ERROR:
                var error: UnsafeMutablePointer<GError>?
                defer { g_clear_error(&error) }
                gst_message_parse_error(message, &error, nil)
                return .failed(error.map { String(cString: $0.pointee.message) } ?? "")
            case GST_MESSAGE_ELEMENT where gst_message_has_name(message, "missing-plugin") != 0:
                if let news: News = Self.lack(in: gst_message_get_structure(message)) {
                    return news
                }
            default: break
            }
        }
        return nil
    }

    /// Nil for what plays no part in picture or sound, such as an iPhone's tracks of notes.
    private static func lack(in notice: UnsafePointer<GstStructure>?) -> News? {
        guard let name = gst_structure_get_string(notice, "name"),
            let detail = String(
                taking: gst_value_serialize(gst_structure_get_value(notice, "detail")))
        else { return nil }
        let kind: Substring = detail.drop { $0 == "\"" }
        guard ["audio/", "video/", "image/"].contains(where: kind.hasPrefix) else { return nil }
        return .lacks(String(cString: name), isForSound: kind.hasPrefix("audio/"))
    }

    private static func set(_ property: String, of element: Element, to value: String) {
        gst_util_set_object_arg(
            UnsafeMutableRawPointer(element).assumingMemoryBound(to: GObject.self), property, value)
    }
}
