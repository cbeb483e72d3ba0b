/// One thing that the user did at the keyboard.
enum Key: Equatable {
    case character(Unicode.Scalar)
    case paste(String)
    /// With a lower-case letter.
    case control(Unicode.Scalar)
    case alt(Unicode.Scalar)
    case up, down, left, right, wordLeft, wordRight, pageUp, pageDown, home, end
    case enter, escape, tab, backTab, backspace, delete, help
    /// A key with no use here, or a change of the terminal's size.
    case other
}
