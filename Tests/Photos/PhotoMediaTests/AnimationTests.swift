import PhotoMedia
import PhotoTestSupport
import Testing

struct AnimationTests {
    @Test @MainActor func anAnimationLoopsUntilItIsDropped() async throws {
        var colours: [UInt32] = []
        var player: AnimationPlayer? = AnimationPlayer(fixture("blinking.gif")) {
            colours.append($0.quarters[0])
        }
        #expect(await eventually { colours.starts(with: [red, blue, red]) })
        _ = player.take()
        try await Task.sleep(for: .milliseconds(50))
        let count = colours.count
        try await Task.sleep(for: .milliseconds(100))
        #expect(colours.count == count)
    }
}
