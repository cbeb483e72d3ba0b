import CDaybookEncoding
import DaybookSystem

/// Owns one ICU converter to UTF-8.
final class Converter {
    static var library: SharedLibrary { SharedLibrary(encoding_library()) }

    let encoding: String
    private let handle: UnsafeMutableRawPointer

    init?(from encoding: String) {
        guard !encoding.isEmpty, let handle = encoding_open(encoding) else { return nil }
        self.encoding = encoding
        self.handle = handle
    }

    deinit {
        encoding_close(handle)
    }

    /// Nil if the bytes are not in this encoding. A character may be split between two calls.
    func convert(_ bytes: [UInt8], isLast: Bool) -> [UInt8]? {
        var length = 0
        let capacity = bytes.count * 4 + 64
        let result = [UInt8](unsafeUninitializedCapacity: capacity) { buffer, count in
            length = encoding_convert(handle, bytes, bytes.count, isLast, buffer.baseAddress, capacity)
            count = max(length, 0)
        }
        return length < 0 ? nil : result
    }

    /// ICU's best guess, with a confidence from 0 to 100.
    static func detect(_ bytes: [UInt8]) -> (encoding: String, confidence: Int)? {
        var confidence: Int32 = 0
        guard let name = encoding_detect(bytes, Int32(clamping: bytes.count), &confidence) else { return nil }
        return (String(cString: name), Int(confidence))
    }
}
