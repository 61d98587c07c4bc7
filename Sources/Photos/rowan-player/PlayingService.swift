import PhotoMedia

/// Answers Rowan's requests about the one video that this program plays.
final class PlayingService {
    private var player: Player?

    func answer(_ request: PlayerRequest, descriptor: Int32?) throws(PictureProblem) -> (
        PlayerStatus, Pixbuf?
    ) {
        switch request {
        case .open(let header, let order):
            guard let descriptor else { throw .outOfMemory }
            // A decoder holds some thirty frames at a time.
            HelperService.limitMemory(for: header.size.scaled(by: 2))
            let opened = try Player(descriptor: descriptor, header: header)
            player = opened
            return try opened.carryOn(order)
        case .carryOn(let order):
            guard let player else { throw .damaged }
            return try player.carryOn(order)
        }
    }
}
