import CGtk

extension Entry {
    /// Reports whether an input method is showing text that it has not yet put in the field.
    package func onComposing(_ handler: @escaping (_ isComposing: Bool) -> Void) {
        connectPointer("preedit-changed") { handler(($0?.load(as: CChar.self) ?? 0) != 0) }
    }
}
