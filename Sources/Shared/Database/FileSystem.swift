import CSQLite

/// The kind of file system that holds a database.
package struct FileSystem: Sendable {
    /// The kernel's numbers for those that several machines may share. FUSE can be anything.
    private static let shared: Set<UInt32> = [
        0x6969,  // NFS
        0x517B, 0xFF53_4D42, 0xFE53_4D42,  // SMB, CIFS, SMB2
        0x6573_5546,  // FUSE
        0x0102_1997,  // 9p
        0x5346_414F, 0x6B41_4653,  // OpenAFS, kAFS
        0x00C3_6400,  // Ceph
        0x7375_7245,  // Coda
        0x564C,  // NCP
        0x7461_636F, 0x0116_1970,  // OCFS2, GFS2
        0x0BD0_0BD0, 0x4750_4653, 0x1983_0326, 0x2003_0528,  // Lustre, GPFS, BeeGFS, OrangeFS
        0x786F_4256,  // VirtualBox's shared folders
    ]

    package let type: UInt32

    package init(type: UInt32) { self.type = type }

    package init(holding path: String) { type = rowan_file_system_type(path) }

    /// The write-ahead log needs memory that all users of the file share, so one machine.
    package var isSafeForLog: Bool { !Self.shared.contains(type) }
}
