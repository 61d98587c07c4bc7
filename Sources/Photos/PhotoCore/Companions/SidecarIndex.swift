import PhotoMedia
import Platform

/// Tells by their names which of a folder's sidecars go with a picture. Case doesn't count.
struct SidecarIndex: Sendable {
    typealias Name = DiskFile.Name

    private var byKey: [Name: [Name]] = [:]
    /// darktable keeps further edits of `IMG.jpg` as `IMG_01.jpg.xmp` and so on.
    private var versions: [Name: [Name]] = [:]
    private var takeout: [TakeoutName: [Name]] = [:]

    /// `pictures` are all that the folder holds, RAW files and videos too.
    init(_ sidecars: [Name], pictures: [Name]) {
        var pictureKeys: Set<Name>?
        for name in sidecars.sorted(by: { $0.compare($1) < 0 }) {
            let key: Name = Self.key(name[...])
            switch Sidecars.Kind(name: name[...]) {
            case .json: takeout[TakeoutName(json: key), default: []].append(name)
            case .aae: byKey[Self.withoutOriginalMark(key), default: []].append(name)
            default:
                byKey[key, default: []].append(name)
                guard let original: Name = Self.withoutVersion(key[...].stem) else { continue }
                pictureKeys = pictureKeys ?? Set(pictures.map { Self.key($0[...]) })
                if pictureKeys?.contains(Name(key[...].stem)) == false {
                    versions[original, default: []].append(name)
                }
            }
        }
    }

    /// Of each kind, the one to read comes first.
    func sidecars(of picture: Name) -> [Name] {
        guard !byKey.isEmpty || !takeout.isEmpty else { return [] }
        let key: Name = Self.key(picture[...])
        let stem = Name(key[...].stem)
        let named: [Name] = [key + ".xmp".utf8, stem + ".xmp".utf8, stem + ".aae".utf8].flatMap {
            Self.closest(of: byKey[$0] ?? [], to: picture)
        }
        let notes: [Name]? =
            takeout.isEmpty
            ? nil : TakeoutName.candidates(for: key).lazy.compactMap { takeout[$0] }.first
        return named + (versions[key] ?? []) + Self.closest(of: notes ?? [], to: picture)
    }

    private static func key(_ name: ArraySlice<UInt8>) -> Name { name.map(\.asciiLowercased) }

    /// Where two pictures differ only in case, each has its own.
    private static func closest(of names: [Name], to picture: Name) -> [Name] {
        guard names.count > 1 else { return names }
        let exact: [Name] = names.filter { $0.starts(with: picture[...].stem) }
        let taken = Set(exact.map { key($0[...]) })
        return exact + names.filter { !taken.contains(key($0[...])) }
    }

    /// An iPhone puts `IMG_O1234.AAE` beside `IMG_1234.HEIC`.
    private static func withoutOriginalMark(_ key: Name) -> Name {
        key.has("img_o") ? Name(key.prefix(4) + key.dropFirst(5)) : key
    }

    private static func withoutVersion(_ name: ArraySlice<UInt8>) -> Name? {
        let stem: ArraySlice<UInt8> = name.stem
        guard stem.count < name.count, stem.suffix(3).first == UInt8(ascii: "_"),
            stem.suffix(2).allSatisfy(\.isDigit)
        else { return nil }
        return Name(stem.dropLast(3) + name[stem.endIndex...])
    }
}
