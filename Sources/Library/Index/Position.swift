/// A term's place in an entry: the column in the top four bits, and the count of tokens before it in the rest.
@usableFromInline
package typealias Position = UInt32

extension Position {
    @inlinable package static var tokenBits: Int { 28 }

    @inlinable package var column: Int { Int(self >> Self.tokenBits) }
    @inlinable package var token: Int { Int(self) & (1 << Self.tokenBits - 1) }

    @inlinable
    package init(column: Int, token: Int) {
        self = Position(truncatingIfNeeded: column &<< Self.tokenBits | token & (1 << Self.tokenBits - 1))
    }
}
