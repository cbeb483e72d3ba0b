internal import DaybookEncryption
internal import DaybookModel
internal import DaybookStore
internal import DaybookSystem
internal import DaybookText
internal import DaybookViewModels

/// An open journal file. It may be used from any thread, and by other programs meanwhile.
///
/// Every method returns once its change is on the disk, and throws only `DaybookError`, or what its closure threw.
public final class Journal: Sendable {
    public let path: String
    /// One call at a time uses the connection.
    private let store: Lock<DaybookStore.Journal>
    let environment: [String: String]

    /// - Parameters:
    ///   - create: Whether to start a journal if there is none at `path`.
    ///   - passphrase: For an encrypted journal. Its recovery key will do too.
    ///   - environment: Where `TZ`, `LANG` and `XDG_CACHE_HOME` are looked up. Nil means the process's own.
    ///   - now: The time, in seconds since 1970. Nil means the system's clock.
    public init(
        path: String, create: Bool = false, passphrase: String? = nil, environment: [String: String]? = nil,
        now: (@Sendable () -> Int)? = nil
    ) throws {
        let environment = environment ?? RunningProcess.environment
        let zone = Zone(environment: environment)
        let clock = now.map { Clock(zone: zone, now: $0) } ?? Clock(zone: zone)
        var configuration = DaybookStore.Journal.Configuration(
            clock: clock, localeLanguage: Language(environment: environment))
        if let passphrase { configuration.keys = .passphrase(passphrase) }
        do {
            let opening: DaybookStore.Journal.Opening = create ? .creatingIfNeeded : .existing
            store = Lock(try DaybookStore.Journal(path: path, opening: opening, configuration: configuration))
        } catch {
            throw DaybookError(error)
        }
        self.path = path
        self.environment = environment
    }

    /// Throws if there is no such entry, or if it is in the trash.
    public func entry(_ id: Int) throws -> Entry {
        try withSyncedStore { Entry(try $0.entry(id)) }
    }

    /// - Parameter date: As `daybook add --date` takes it, such as "2024-03-05 21:30" or "yesterday". Nil means now.
    @discardableResult
    public func add(_ body: String, title: String = "", date: String? = nil, tags: [String] = []) throws -> Entry {
        try withSyncedStore { store in
            let model = EntryViewModel(newIn: store)
            model.draft.body = body
            model.draft.title = title
            model.draft.tags = tags.asTags
            if let date { try model.setDate(date) }
            try model.save()
            return Entry(model.draft)
        }
    }

    /// Saves what `change` makes of the entry, and keeps the version before in its history.
    ///
    /// No lock is held while `change` runs. If another program changes the same text meanwhile, both texts are kept.
    @discardableResult
    public func edit(_ id: Int, _ change: (inout Entry) throws -> Void) throws -> Entry {
        let model = try withSyncedStore { try EntryViewModel(editing: id, in: $0) }
        let before = Entry(model.draft)
        var after = before
        try change(&after)
        return try withSyncedStore { _ in
            model.draft.title = after.title
            model.draft.body = after.body
            model.draft.isStarred = after.isStarred
            model.draft.detach(at: Set(before.files.indices.filter { !after.files.contains(before.files[$0]) }))
            if after.tags != before.tags { model.draft.tags = after.tags.asTags }
            if after.date != before.date { try model.setDate(after.date) }
            try model.save()
            return Entry(model.draft)
        }
    }

    /// Copies files into the journal, as `daybook edit --attach` does.
    @discardableResult
    public func attach(_ paths: [String], to id: Int) throws -> Entry {
        try withSyncedStore { store in
            let model = try EntryViewModel(editing: id, in: store)
            var changes = EntryChanges()
            changes.newFiles = try NewFiles(paths: paths, forJournalAt: store.path)
            if try store.following.notePath(of: id) != nil { changes.newFiles?.place = nil }
            try model.apply(changes)
            try model.save()
            return Entry(model.draft)
        }
    }

    /// Gives `body` the file's bytes, a piece at a time. If they are damaged, it throws after the last.
    public func read(_ file: Entry.File, _ body: ([UInt8]) throws -> Void) throws {
        let chunks = try withStore { try $0.files.open(file.attached) }
        while case let bytes = try withStore({ _ in try chunks() }), !bytes.isEmpty { try body(bytes) }
    }

    /// Moves the entry to the trash.
    public func delete(_ id: Int) throws {
        try withSyncedStore { _ = try $0.trash.add([id]) }
    }

    /// Brings the entry back from the trash.
    public func restore(_ id: Int) throws {
        try withSyncedStore { _ = try $0.trash.restore([id]) }
    }

    /// Whatever keeps the store after `body` has returned may use it only inside another call of this.
    func withStore<Value>(_ body: (DaybookStore.Journal) throws -> Value) throws(DaybookError) -> Value {
        do {
            return try locked(body)
        } catch {
            throw DaybookError(error)
        }
    }

    func locked<Value>(_ body: (DaybookStore.Journal) throws -> Value) rethrows -> Value {
        try store.update { try body($0) }
    }
}
