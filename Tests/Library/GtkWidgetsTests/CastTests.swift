import CGtk
import GtkWidgets
import Testing

@Suite struct CastTests {
    @Test func anObjectIsCastToItsClassAndItsAncestors() {
        let stream = g_memory_input_stream_new()!
        defer { g_object_unref(stream) }
        let own: UnsafeMutablePointer<GMemoryInputStream> = stream.cast()
        let ancestor: UnsafeMutablePointer<GObject> = stream.cast()
        #expect(gpointer(own) == gpointer(stream) && gpointer(ancestor) == gpointer(stream))
    }

    #if DEBUG
        @Test func aCastToAnotherClassTraps() async throws {
            let result = try await #require(
                processExitsWith: .failure, observing: [\.standardErrorContent]
            ) {
                g_type_ensure(g_output_stream_get_type())
                let _: UnsafeMutablePointer<GOutputStream> = g_memory_input_stream_new().cast()
            }
            let message = String(decoding: result.standardErrorContent, as: UTF8.self)
            #expect(message.contains("This object is no _GOutputStream."))
        }
    #endif
}
