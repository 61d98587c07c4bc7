import PhotoMedia
import PhotoTestSupport
import Testing

struct AnimationTests {
    @Test @MainActor func eachFrameWaitsUntilTheLastIsPaintedAndTheyLoop() async throws {
        var colours: [UInt32] = []
        let player = AnimationPlayer(fixture("blinking.gif")) { colours.append($0.quarters[0]) }
        #expect(await eventually { colours == [red] })
        try await Task.sleep(for: .milliseconds(200))
        #expect(colours == [red])
        for expected in [[red, blue], [red, blue, red]] {
            player.frameWasPainted()
            #expect(await eventually { colours == expected })
        }
    }

    @Test @MainActor func aPlayerThatIsDroppedIsFreed() async {
        var count = 0
        var player: AnimationPlayer? = AnimationPlayer(fixture("blinking.gif")) { _ in count += 1 }
        weak let watched = player
        #expect(await eventually { count == 1 })
        player.take()?.frameWasPainted()
        #expect(await eventually { watched == nil })
    }
}
