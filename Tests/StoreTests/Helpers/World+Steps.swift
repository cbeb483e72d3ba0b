import DaybookModel
import DaybookText
import Support

@testable import DaybookStore

// What can happen in a `World`.
extension World {
    func step(in place: Int) throws {
        times[place].pass(random.int(0..<12) == 0 ? random.int(-90_000..<90_000) : random.int(0..<3))
        switch random.int(0..<10) {
        case 0...2: try changeJournal(place)
        case 3...5: changeFolder(random.int(0..<2))
        case 6...7: try readFolders(into: place)
        default:
            if let service { return try syncStep(in: place, through: service) }
            // As `daybook import` does.
            try catchUp(place)
            try merge((place + random.int(1..<3)) % 3, into: place)
        }
    }

    func merge(_ other: Int, into place: Int) throws {
        log.append("merge \(other) into \(place)")
        try journals[place].withImporter { try $0.merge(journals[other]) }
    }

    private func changeJournal(_ place: Int) throws {
        let journal = journals[place]
        let action = random.int(0..<10)
        guard action > 0, let entry = try entries(in: place).randomElement(using: &random) else {
            counter += 1
            let subject = counter
            writtenSubjects.insert(subject)
            let body = (0..<2).map { _ in line(of: subject) }.joined(separator: "\n\n")
            let id = try journal.add(Entry(body, date: "2024-03-05")).id
            return log.append("journal \(place) adds \(id)")
        }
        guard let subject = ownLines(of: entry).first.flatMap({ subjects[$0] }) else { return }
        let isFollowed = try journal.following.notePath(of: entry.id) != nil
        log.append("journal \(place), entry \(entry.id), action \(action)")
        switch action {
        case 1...4 where !isFollowed:
            let lines = edited(entry.body.split(separator: "\n").map(String.init), of: subject)
            _ = try journal.change(entry.id) { $0.body = lines.joined(separator: "\n\n") }
        case 5 where !isFollowed:
            removed.formUnion(ownLines(of: entry))
            writtenSubjects.remove(subject)
            try journal.trash.add([entry.id])
        case 6:
            if let trashed = try journal.trash.all().first { try journal.trash.restore([trashed.entry.id]) }
        case 7:
            removed.formUnion(entry.tags)
            _ = try journal.change(entry.id) { $0.tags = [] }
        default:
            counter += 1
            let tag = "m\(counter)"
            subjects[tag] = subject
            known.insert(tag)
            _ = try journal.change(entry.id) { $0.tags.append(tag) }
        }
    }

    private func changeFolder(_ folder: Int) {
        let action = random.int(0..<8)
        let free = Self.names.filter { folders[folder][$0] == nil }.randomElement(using: &random)
        let name = folders[folder].keys.sorted().randomElement(using: &random)
        guard action > 1, let name, var note = folders[folder][name] else {
            guard let free else { return }
            counter += 1
            let subject = counter
            let lines = (random.int(0..<2) == 0 ? Self.template : []) + (0..<3).map { _ in line(of: subject) }
            return put(Note(lines: lines, subject: subject, inode: newInode()), as: free, in: folder)
        }
        log.append("folder \(folder), note \(name), action \(action)")
        switch (action, free) {
        case (2, _):
            removed.formUnion(note.lines)
            folders[folder][name] = nil
            freeInodes.append(note.inode)
        case (3, let free?):
            folders[folder][name] = nil
            put(note, as: free, in: folder)
        case (4, let free?):
            put(Note(lines: note.lines, subject: note.subject, inode: newInode()), as: free, in: folder)
        default:
            note.lines = edited(note.lines, of: note.subject)
            folders[folder][name] = note
        }
    }

    private func put(_ note: Note, as name: String, in folder: Int) {
        log.append("folder \(folder) gets \(name): \(note.lines.map { $0.prefix(4) })")
        if let former = formerSubjects[folder][name].map(representative), former != representative(of: note.subject) {
            joinedSubjects[representative(of: note.subject)] = former
        }
        formerSubjects[folder][name] = note.subject
        folders[folder][name] = note
    }

    /// File systems give a deleted file's number to the next.
    private func newInode() -> Int {
        counter += 1
        return freeInodes.popLast() ?? counter
    }

    /// Adds a line, replaces one or removes one.
    private func edited(_ lines: [String], of subject: Int) -> [String] {
        var lines = lines
        let own = lines.indices.filter { !Self.template.contains(lines[$0]) }
        let action = random.int(0..<4)
        if action < 2, own.count > 1, let index = own.randomElement(using: &random) {
            removed.insert(lines.remove(at: index))
            if action == 0 { lines.insert(line(of: subject), at: index) }
        } else {
            lines.append(line(of: subject))
        }
        log.append("  now \(lines.map { $0.prefix(4) })")
        return lines
    }

    private func line(of subject: Int) -> String {
        counter += 1
        let line = "w\(counter) " + (0..<2).map { _ in String(random.next(), radix: 36) }.joined(separator: " ") + "."
        subjects[line] = subject
        return line
    }
}

// MARK: Reading the folders

extension World {
    private func readFolders(into place: Int) throws {
        try catchUp(place)
        for folder in 0..<2 where uses[place][folder] == .imported {
            log.append("journal \(place) imports folder \(folder)")
            try journals[place].withImporter { importer in
                try importer.startNextSource(path: roots[folder])
                for (name, note) in folders[folder].sorted(by: { $0.key < $1.key }) {
                    try importer.receive(record(of: note, named: name))
                }
            }
        }
    }

    func catchUp(_ place: Int) throws {
        let following = journals[place].following
        var changes: [FolderChanges] = []
        for folder in 0..<2 where uses[place][folder] == .followed {
            let before = seen[place][folder]
            let gone = before.keys.sorted().filter { folders[folder][$0] == nil }
            let followed = try following.follow(roots[folder], named: "notes", formerly: nil)
            var change = FolderChanges(folder: followed, stamp: 1, gonePaths: gone.map { roots[folder] + "/" + $0 })
            for (name, note) in folders[folder].sorted(by: { $0.key < $1.key }) {
                guard note.lines != before[name]?.lines || note.inode != before[name]?.inode else { continue }
                let state = KnownFile(path: roots[folder] + "/" + name, stamp: 1, isBroken: false)
                let found = FollowedNote(record: record(of: note, named: name), lines: LineMap(stored: ""))
                change.files.append(ChangedFile(state: state, inode: note.inode, notes: [found]))
            }
            seen[place][folder] = folders[folder]
            if !gone.isEmpty || !change.files.isEmpty { changes.append(change) }
        }
        guard !changes.isEmpty else { return }
        log.append("journal \(place) catches up")
        _ = try following.apply(changes)
    }

    private func record(of note: Note, named name: String) -> ImportRecord {
        let isDated = name.hasPrefix("2")
        let entry = Entry(
            note.lines.joined(separator: "\n\n"), title: isDated ? "" : name, date: isDated ? name : "2024-01-01")
        let key = PathKey.note(name + ".md", day: isDated ? entry.date.day : nil)
        return ImportRecord(entry: entry, identity: .key(key), isDatedByFile: !isDated)
    }
}
