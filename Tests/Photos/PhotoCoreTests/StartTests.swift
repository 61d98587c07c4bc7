import CGdkPixbuf
import PhotoCore
import Platform
import Testing

struct StartTests {
    /// Else a worker and GTK's start can wait for each other. Only a new process lacks the type.
    @Test func openingAFolderRegistersThePixbufTypeBeforeAnyWorkerCan() async {
        await #expect(processExitsWith: .success) {
            try #require(g_type_from_name("GdkPixbuf") == 0)
            _ = try PhotoFolder(BytePath("/"), caches: PhotoCaches(folder: "/nowhere"))
            try #require(g_type_from_name("GdkPixbuf") != 0)
        }
    }
}
