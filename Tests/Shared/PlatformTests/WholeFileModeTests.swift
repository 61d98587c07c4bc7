import Foundation
import Platform
import TestSupport
import Testing

@Suite(.serialized) struct WholeFileModeTests {
    private func modeAfterWriting(over old: mode_t?, mask: mode_t) throws -> mode_t {
        let folder = try ScratchFolder()
        if let old {
            try WholeFile.write("old".utf8, to: BytePath(folder["a"]))
            try #require(chmod(folder["a"], old) == 0)
        }
        let usual = umask(mask)
        defer { umask(usual) }
        try WholeFile.write("new".utf8, to: BytePath(folder["a"]), mode: 0o666)
        var status = stat()
        try #require(stat(folder["a"], &status) == 0 && status.st_size == 3)
        return status.st_mode & 0o7777
    }

    @Test(arguments: [0o664, 0o600, 0o444, 0o2775, 0o1666] as [mode_t], [0, 0o077] as [mode_t])
    func aFileKeepsItsMode(mode: mode_t, mask: mode_t) throws {
        #expect(try modeAfterWriting(over: mode, mask: mask) == mode)
    }

    @Test func aNewFileFollowsTheUmask() throws {
        #expect(try modeAfterWriting(over: nil, mask: 0o027) == 0o640)
    }
}
