import CDaybookSQLite
import DaybookSQLite
import DaybookSystem
import DaybookText

/// Lends our tokenizer to FTS5 under the name "daybook". Entries arrive already cut by it, so that the cutting can
/// happen on another thread. The connection owns the bridge, and releases it when it closes.
final class TokenizerBridge {
    private let tokenizer: Tokenizer = Tokenizer()

    init(_ database: Database) throws {
        var methods = fts5_tokenizer(
            xCreate: { bridge, _, _, instance in
                instance?.pointee = OpaquePointer(bridge)
                return SQLITE_OK
            },
            xDelete: { _ in },
            xTokenize: { instance, context, _, text, length, receive in
                guard let instance, let receive else { return SQLITE_MISUSE }
                let start = UnsafeRawPointer(text)?.assumingMemoryBound(to: UInt8.self)
                let column = UnsafeBufferPointer(start: start, count: start == nil ? 0 : Int(length))
                return Unmanaged<TokenizerBridge>.fromOpaque(UnsafeRawPointer(instance)).takeUnretainedValue()
                    .tokenize(column, context: context, receive: receive)
            })
        guard let api = shim_fts5_api(database.handle),
            api.pointee.xCreateTokenizer(
                api, "daybook", Unmanaged.passRetained(self).toOpaque(), &methods,
                { if let bridge = $0 { Unmanaged<TokenizerBridge>.fromOpaque(bridge).release() } }) == SQLITE_OK
        else {
            throw IndexError.noFTS5
        }
    }

    private func tokenize(
        _ column: UnsafeBufferPointer<UInt8>, context: UnsafeMutableRawPointer?,
        receive: @convention(c) (UnsafeMutableRawPointer?, Int32, UnsafePointer<CChar>?, Int32, Int32, Int32) -> Int32
    ) -> Int32 {
        var status = SQLITE_OK
        func send(_ term: UnsafeBufferPointer<UInt8>, _ range: Range<Int>) {
            guard status == SQLITE_OK else { return }
            status = receive(
                context, 0, UnsafeRawPointer(term.baseAddress)?.assumingMemoryBound(to: CChar.self),
                Int32(truncatingIfNeeded: term.count), Int32(truncatingIfNeeded: range.lowerBound),
                Int32(truncatingIfNeeded: range.upperBound))
        }
        if column.first == CutEntry.marker {
            CutEntry.forEachTerm(in: column) { send($0, 0..<0) }
        } else {
            tokenizer.scan(column) { term, range, _ in send(term, range) }
        }
        return status
    }
}
