import Glibc

/// What Swift's own library leaves to C's.
package enum Maths {
    package static func log(_ value: Float) -> Float { logf(value) }

    package static func cos(_ radians: Double) -> Double { Glibc.cos(radians) }
    package static func log1p(_ value: Float) -> Float { log1pf(value) }
}
