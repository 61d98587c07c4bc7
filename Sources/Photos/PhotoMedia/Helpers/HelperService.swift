import CGLib
import Glibc
import Platform

/// The other side of a `HelperProcess`: what a helper program does from its start to its end.
package enum HelperService {
    /// The descriptor came with the request, and is the handler's to close.
    package typealias Handler<Request, Answer> = (Request, _ descriptor: Int32?)
        throws(PictureProblem) -> (Answer, Pixbuf?)

    /// What the program has taken by the time it starts, which under a sanitizer is terabytes.
    private static let memoryAtStart: Int = {
        var text: UnsafeMutablePointer<CChar>?
        g_file_get_contents("/proc/self/statm", &text, nil, nil)
        let pages: Int? = String(taking: text)?.split(separator: " ").dropFirst(5).first.flatMap {
            Int($0)
        }
        return (pages ?? 0) * Int(getpagesize())
    }()

    /// Answers requests until Rowan has gone.
    package static func run<Request: Codable, Answer: Codable>(_ handle: Handler<Request, Answer>)
        -> Never
    {
        prepare()
        let channel = Channel(socket: STDIN_FILENO)
        while let request: Request = try? channel.receive(Request.self).message {
            do {
                let (answer, pixels): (Answer, Pixbuf?) = try handle(request, channel.takeFile())
                try? channel.send(HelperReply.answer(answer), pixels: pixels)
            } catch {
                try? channel.send(HelperReply<Answer>.problem(error))
            }
        }
        _exit(0)
    }

    /// From now on, allows as much memory as a picture of that size may need, and the stacks of
    /// a few threads for each core.
    package static func limitMemory(for size: PixelSize) {
        let fixed: Int = (512 + 64 * Int(g_get_num_processors())) << 20
        let resource = __rlimit_resource_t(RLIMIT_DATA.rawValue)
        var limit = rlimit()
        getrlimit(resource, &limit)
        limit.rlim_cur = min(limit.rlim_max, rlim_t(memoryAtStart + fixed + Int(size.area) * 48))
        setrlimit(resource, &limit)
    }

    private static func prepare() {
        closefrom(STDERR_FILENO + 1)
        setrlimit(__rlimit_resource_t(RLIMIT_CORE.rawValue), [rlimit(rlim_cur: 0, rlim_max: 0)])
        limitMemory(for: PixelSize(0, 0))
        Translation.start()
        // A decoder that hangs must not outlive Rowan, however that ends.
        g_thread_new(
            "watch",
            { _ in
                var hangUp = pollfd(fd: STDIN_FILENO, events: 0, revents: 0)
                while poll(&hangUp, 1, -1) <= 0 {}
                _exit(0)
            }, nil)
    }
}
