import CDaybookMalloc
import Glibc

/// This process, as the system started it.
package enum RunningProcess {
    /// As bytes, since they need not be UTF-8. The program's own name is left out.
    package static var arguments: [[UInt8]] {
        (1..<max(Int(CommandLine.argc), 1)).compactMap { CommandLine.unsafeArgv[$0].map(bytes) }
    }

    package static var environment: [String: String] {
        var variables: [String: String] = [:]
        var cursor = environ
        while let text = cursor.pointee {
            if let equals = strchr(text, 0x3D) {
                let name = UnsafeRawBufferPointer(start: text, count: equals - text)
                variables[String(decoding: name, as: UTF8.self)] = String(cString: equals + 1)
            }
            cursor += 1
        }
        return variables
    }

    /// From an arbitrary start, and never going back.
    package static var milliseconds: Double {
        var time = timespec()
        clock_gettime(CLOCK_MONOTONIC, &time)
        return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
    }

    /// Makes a closed pipe and a limit on file size into errors that can be reported, instead of signals that kill.
    package static func prepare() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        shim_tune_heap()
    }

    /// Skips the C library's clean-up, which a thread still reading a pipe could race with.
    package static func exit(_ status: Int32) -> Never { _exit(status) }

    private static func bytes(of text: UnsafeMutablePointer<CChar>) -> [UInt8] {
        Array(UnsafeRawBufferPointer(start: text, count: strlen(text)))
    }
}
