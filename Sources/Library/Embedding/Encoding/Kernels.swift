import CDaybookKernels

/// The vector loops, as compiled for one kind of processor.
package struct Kernels: @unchecked Sendable {
    let set: kernel_set

    package static var fastest: Kernels { Kernels(set: fastest_kernel_set().pointee) }

    /// All that this processor can run.
    package static var available: [Kernels] {
        Array((0...).lazy.map(kernel_set_at).prefix { $0 != nil }.compactMap { $0.map { Kernels(set: $0.pointee) } })
    }

    package func dot(_ numbers: [Float], _ bytes: [Int8]) -> Float {
        set.dot(numbers, bytes, min(numbers.count, bytes.count))
    }

    /// For each row of `signs`, the bits in which it differs from `wanted`. Those also set in `strong` count thrice.
    package func distances(of signs: UnsafeBufferPointer<UInt8>, from wanted: [UInt8], strong: [UInt8]) -> [UInt16] {
        let rows = signs.count / wanted.count
        return [UInt16](unsafeUninitializedCapacity: rows) { distances, count in
            guard let signs = signs.baseAddress, let distances = distances.baseAddress else { return }
            set.sign_distances(signs, rows, wanted.count * 8, wanted, strong, distances)
            count = rows
        }
    }
}
